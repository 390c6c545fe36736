<!-- A bowl of alphabet soup has lost its letters, and the use of its tongue. -->
<script lang="ts">
  import { GOLD } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
  import Glyph from './Glyph.svelte';
</script>

<Limb d="M88 58 108 30" colour="#d9d2ea" />
<path d="M40 104h40l4 11H36z" fill="#2f7df6" />
<path d="M8 60c0 30 20 48 52 48s52-18 52-48z" fill="#fff" />
<path d="M104 70c-3 18-14 30-30 35 12-9 19-20 21-33z" fill="#d9d2ea" stroke="none" />
<ellipse cx="60" cy="59" rx="52" ry="13" fill="#2f7df6" />
<ellipse cx="60" cy="59" rx="44" ry="8" fill="#ff6b35" stroke-width="2.500" />
<path
  d="M44 58c-5-4-8-9-8-14 6 2 9 5 11 8 1-6 4-10 9-13 1 5 1 9 0 13 4-4 8-5 13-5-1 5-4 9-8 11"
  fill="#ff6b35"
  stroke-width="2.500"
/>
<path d="M26 59h6M78 61h9" stroke="#ffd9a8" />
<Glyph sign="A" x={18} y={32} size={32} turn={-22} fill={GOLD} />
<Glyph sign="B" x={47} y={16} size={30} turn={12} fill="#ff8fb8" />
<Glyph sign="Z" x={80} y={26} size={32} turn={24} fill="#a5e635" />
<Eye x={43} y={81} r={9.5} lid="#d9d2ea" droop={0.42} tilt={-10} look={[0.35, 0.2]} />
<Eye x={69} y={81} r={10.5} lid="#d9d2ea" droop={0.25} tilt={10} look={[-0.35, 0]} />
<path d="M52 97c-2 20 18 22 17 8l-2-9z" fill="#ff6f9c" />
<path d="m60 99 1 8" stroke-width="2" />
<path d="M43 96c5-2 7 2 12 1s12-3 19-1" />
<Sparkle x={106} y={9} /><Sparkle x={11} y={104} size={0.9} />
