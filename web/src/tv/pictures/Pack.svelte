<!-- A parcel bursts with somebody’s cards. -->
<script lang="ts">
  import { INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
  import PurpleProp from './PurpleProp.svelte';
</script>

<path d="M24 58 34 48h52l10 10z" fill="#8a5429" />
<PurpleProp x={30} y={26} turn={-28} />
<PurpleProp x={92} y={24} turn={26} />
<PurpleProp x={60} y={36} turn={-4} />
<Limb d="M42 104l-3 10h-8M78 104l3 10h8" colour="#fff" />
<path d="M24 58 4 48l-2 13 22 11zM96 58l20-10 2 13-22 11z" fill="#c98a4b" />
<path d="M22 58h76v44c0 3-2 5-5 5H27c-3 0-5-2-5-5z" fill="#e3ab6b" />
<path d="M89 60h7.500v42c0 2-1 3.500-3.500 3.500h-4z" fill="#c98a4b" stroke="none" />
<path d="M53 58h14v10l-3.500-2-3.500 2-3.500-2-3.500 2z" fill="#ffe3b3" stroke-width="2" />
<Eye x={44} y={76} r={9.5} lid="#c98a4b" droop={0.45} tilt={-8} look={[0.2, 0.2]} />
<Eye x={75} y={76} r={10.5} lid="#c98a4b" look={[0, -0.35]} pupil={0.35} />
<path d="M46 90c9 2 19 2 28-1-1 17-26 18-28 1z" fill={INK} />
<path d="M53 99c3-5 11-5 14 0-4 3-10 3-14 0z" fill="#ff6f9c" stroke="none" />
<path d="M29 101v-9m-3 3 3-3 3 3" stroke="#a81f2d" stroke-width="2" />
<Sparkle x={61} y={6} size={0.9} /><Sparkle x={9} y={92} /><Sparkle x={111} y={88} size={0.8} />
