<!-- A pencil with horns writes a card for a dear friend. -->
<script lang="ts">
  import { GOLD, INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
</script>

<path d="M10 82 70 76l12 34-76 7z" fill="#8a4fe0" />
<path
  d="M17 93c4-7 5 5 9-1s5 4 9-1 6 3 12-2M16 106c4-7 5 5 9-1s5 4 9-1 5 4 9-1 5 4 9-1 5 3 12-1"
  stroke="#fff"
  stroke-width="2.500"
/>
<Limb d="M78 68c14 18 30 16 29-2" colour="#a81f2d" />
<path d="m107 52 9 16H99z" fill="#a81f2d" />
<g transform="rotate(20 66 50)">
  <Limb d="M46 56C30 62 22 52 24 40" colour={GOLD} />
  <path d="M48 12C40 10 37 4 38-2c4 4 9 5 15 6zM84 12c8-2 11-8 10-14-4 4-9 5-15 6z" fill="#fff" />
  <path d="M46 68h40L66 96z" fill="#ffe3b3" />
  <path d="M60 87h12l-6 9z" fill={INK} />
  <path d="M46 20h40v48c-4 5-9 5-13 0-4 5-10 5-14 0-4 5-9 5-13 0z" fill={GOLD} />
  <path d="M46 17v-5c0-6 4-9 9-9h22c5 0 9 3 9 9v5z" fill="#ff8fb8" />
  <path d="M45 16h42v8H45z" fill="#d9d2ea" />
  <Eye x={56} y={37} r={8.5} lid="#f0a91c" droop={0.42} tilt={22} look={[-0.2, 0.25]} />
  <Eye x={76} y={37} r={8.5} lid="#f0a91c" droop={0.42} tilt={-22} look={[-0.2, 0.25]} />
  <path d="M51 50c10 4 20 4 30-1-1 19-28 19-30 1z" fill="#fff" />
  <path d="M59 53v8M66 54v9M73 53v8" stroke-width="1.800" />
</g>
<Sparkle x={14} y={58} /><Sparkle x={102} y={104} size={1.1} /><Sparkle x={24} y={10} size={0.8} />
