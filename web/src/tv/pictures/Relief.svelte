<!-- A cloud wipes its brow and breathes out. -->
<script lang="ts">
  import { INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
</script>

<path
  d="M28 96C6 96 2 68 20 61 14 40 36 26 50 35c8-20 42-17 43 7 24 0 30 32 9 40-2 10-10 14-20 14z"
  fill="#fff"
/>
<path d="M24 88c22 4 56 4 74-4-3 8-9 10-16 10H30z" fill="#d9d2ea" stroke="none" />
<Eye x={47} y={61} r={10} lid="#d9d2ea" droop={0.62} tilt={-14} look={[0, 0.45]} />
<Eye x={73} y={59} r={10} lid="#d9d2ea" droop={0.62} tilt={14} look={[0, 0.45]} />
<path d="M34 77h5M84 74h5" stroke="#ff8fb8" stroke-width="7" />
<ellipse cx="63" cy="81" rx="5" ry="5.500" fill={INK} />
<Limb d="M18 80C0 74 4 44 40 42" colour="#fff" />
<path d="M74 88c10 6 16 12 24 14 10 2 12-10 4-11M68 93c2 8 6 14 12 18 8 4 13-3 8-7" />
<path
  d="M22 12c-8 11-7 17 0 17s8-6 0-17zM104 14c-6 9-5 14 0 14s6-5 0-14z"
  fill="#a8ecff"
  stroke-width="2.500"
/>
<Sparkle x={60} y={8} /><Sparkle x={28} y={110} size={0.9} />
