<!-- A slice of pizza. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M18 30h64L68 62v12c0 6-7 6-7 2L50 98z" fill="#ffd23a" />
<path d="M14 26c14-18 58-18 72 0 3 7-3 12-9 9-14-10-40-10-54 0-6 3-12-2-9-9z" fill="#e3964a" />
<circle cx="50" cy="80" r="5" fill="#ee3b3b" stroke-width="2" /><path
  d="M33 58c-6-1-6-6-5-7M70 57c3-1 4-4 4-6"
  stroke="#ee3b3b"
  stroke-width="4"
/>
<Eye x={39} y={44} r={8.5} lid="#f0a91c" look={[0.2, 0.1]} /><Eye
  x={61}
  y={44}
  r={8.5}
  lid="#f0a91c"
  look={[-0.2, 0.1]}
/>
<path d="M40 58h20c0 15-20 15-20 0z" fill={INK} /><path
  d="M45 67c2-4 8-4 10 0-3 2-7 2-10 0z"
  fill="#ff6f9c"
  stroke="none"
/>
