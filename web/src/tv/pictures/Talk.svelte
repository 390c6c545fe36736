<!-- A microphone in a bow tie will not let anyone else speak. -->
<script lang="ts">
  import { GOLD, INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
</script>

<Limb d="M60 108c4 10 22 8 28 2s16-8 24 2" colour="#574e63" />
<Limb d="M46 84C30 90 22 82 16 72M74 84c14 2 22-2 28-12" colour="#fff" />
<path d="M45 70h30l-7 40H52z" fill="#3a2f4d" />
<path d="M60 94v.100M60 102v.100" stroke={GOLD} stroke-width="4" />
<circle cx="60" cy="44" r="31" fill="#d9d2ea" />
<path
  d="m42 24 8 8M52 17l13 13M65 16l13 13M78 24l-8 8M68 17 55 30M55 16 42 29"
  stroke="#a79cc4"
  stroke-width="2"
/>
<Eye x={48} y={38} r={9} lid="#a79cc4" droop={0.42} tilt={-8} look={[0.2, 0.2]} />
<Eye x={71} y={38} r={9} lid="#a79cc4" droop={0.42} tilt={8} look={[0.2, 0.2]} />
<path d="M41 50c12 3 26 3 38 0 0 13-8 20-19 20s-19-7-19-20z" fill={INK} />
<path d="M45 53c10 2 20 2 30 0l-1 4c-9 2-19 2-28 0z" fill="#fff" stroke="none" />
<path d="M51 67c3-6 15-6 18 0-5 3-13 3-18 0z" fill="#ff6f9c" stroke="none" />
<path d="M60 81 42 73v17zl18-8v17z" fill="#ee3b3b" />
<circle cx="60" cy="81" r="4" fill="#ee3b3b" />
<path d="M8 6h18c4 0 6 2 6 6v8c0 3-2 6-5 6l2 9-10-9H8c-4 0-6-2-6-6v-8c0-4 2-6 6-6z" fill="#fff" />
<path d="M10 16h.100M17 16h.100M24 16h.100" stroke-width="4.500" />
<path
  d="M98 8h14c4 0 6 2 6 6v16c0 4-2 6-6 6h-6l-10 10 2-10c-4 0-6-2-6-6V14c0-4 2-6 6-6z"
  fill="#7fd8ff"
/>
<path d="M101 15v8m0 6v.100M109 15v8m0 6v.100" stroke-width="3.600" />
<Sparkle x={20} y={104} size={1.1} />
