<!-- A one-eyed visitor. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M38 28 29 15M62 28l9-13" /><circle cx="28" cy="14" r="5" fill="#ffd23a" /><circle
  cx="72"
  cy="14"
  r="5"
  fill="#ffd23a"
/>
<path d="M24 104c0-30 52-30 52 0z" fill="#e4e1ee" />
<path d="M16 52c0-40 68-40 68 0 0 20-18 35-34 35S16 72 16 52z" fill="#4de3c1" />
<Eye x={50} y={47} r={16} lid="#23b596" droop={0.2} pupil={0.45} />
<path d="M37 69c8 3 18 3 26 0-4 14-22 14-26 0z" fill={INK} /><path
  d="M43 71h5v4h-5zM52 71h5v4h-5z"
  fill="#fff"
  stroke="none"
/>
<path d="M24 50h.100M27 58h.100M76 54h.100" stroke="#23b596" stroke-width="4.500" />
