<!-- A rolling paper flies to the rescue in a cape. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
  import Limb from '../parts/Limb.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
</script>

<path
  d="M44 42C28 38 16 46 2 42c2 9 6 12 10 15-4 5-6 10-8 18 8-1 12 0 16 3-2 6-2 12 0 18 12-8 22-9 32-12z"
  fill="#ee3b3b"
/>
<path d="M36 54c-6 2-12 3-18 3M34 68c-4 4-8 7-12 9" stroke="#a81f2d" />
<Limb d="M46 88c-2 8-6 14-12 20" colour="#fff" />
<Limb d="M62 92c5 6 2 11-5 16" colour="#fff" />
<path d="m31 102 10 8-7 7c-6 3-12-5-8-10zM54 102l9 9-6 6c-7 3-12-5-8-10z" fill="#ee3b3b" />
<Limb d="M86 54c10-4 16-16 19-32" colour="#fff" />
<path d="M97 12c0-9 18-9 19 1 1 8-3 12-10 12s-10-6-9-13z" fill="#ee3b3b" />
<path d="M104 7v5M110 7v5" stroke-width="2" />
<g transform="rotate(13 62 56)">
  <path d="M38 14h48v68L73 95H38z" fill="#fff" />
  <path d="M38 14h48v9H38z" fill="#ffc933" />
  <path d="M86 82H73v13z" fill="#d9d2ea" />
  <path d="M35 34c10-4 20-2 27 1 7-3 17-5 27-1v14c-8 7-20 6-27 1-7 5-19 6-27-1z" fill="#2f7df6" />
  <Eye x={51} y={42} r={7} lid="#2f7df6" look={[0.25, -0.1]} />
  <Eye x={73} y={42} r={7} lid="#2f7df6" look={[0.25, -0.1]} />
  <path d="M49 62c9 2 19 1 28-3-1 10-7 16-15 16-7 0-11-5-13-13z" fill={INK} />
  <path d="M52 64c8 1 15 0 22-2l-2 5c-6 2-12 2-18 1z" fill="#fff" stroke="none" />
</g>
<Sparkle x={102} y={80} size={1.2} /><Sparkle x={24} y={20} />
