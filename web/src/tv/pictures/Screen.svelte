<!-- A phone that never sleeps holds a stopwatch on you. -->
<script lang="ts">
  import { GOLD } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
</script>

<Limb d="M48 104v10h-9M70 104l2 10h9" colour="#fff" />
<Limb d="M32 76C16 80 10 70 12 56" colour="#fff" />
<Limb d="M88 74c16 2 20-8 17-26" colour="#fff" />
<g transform="rotate(4 60 60)">
  <rect x="29" y="5" width="60" height="101" rx="11" fill="#3a2f4d" />
  <rect x="34" y="13" width="50" height="86" rx="6" fill="#e3f8ff" stroke-width="2" />
  <path d="M54 9.500h10" stroke="#a79cc4" stroke-width="2" />
  <Eye x={48} y={31} r={9.5} lid="#7fd8ff" droop={0.4} tilt={18} look={[0.1, 0.2]} />
  <Eye x={70} y={31} r={9.5} lid="#7fd8ff" droop={0.4} tilt={-18} look={[-0.1, 0.2]} />
  <path d="M48 46c8 2 16 1 23-2-2 11-19 13-23 2z" fill="#fff" stroke-width="2.500" />
  <g stroke-width="2.500">
    <rect x="39" y="59" width="18" height="16" rx="4" fill="#ee3b3b" />
    <rect x="61" y="59" width="18" height="16" rx="4" fill="#2f7df6" />
    <rect x="39" y="79" width="18" height="16" rx="4" fill="#3fb65f" />
    <rect x="60" y="78" width="20" height="18" rx="4" fill={GOLD} />
  </g>
  <Sparkle x={70} y={87} size={0.7} fill="#fff" />
</g>
<path d="M101 15h8v8h-8z" fill={GOLD} />
<circle cx="105" cy="35" r="14" fill={GOLD} />
<circle cx="105" cy="35" r="9" fill="#fff" stroke-width="2" />
<path d="m105 35 4-5" stroke="#e8283c" stroke-width="2.500" />
<path d="M17 12 5 32h8l-3 15 15-22h-9l5-13z" fill={GOLD} stroke-width="2.500" />
<Sparkle x={106} y={98} /><Sparkle x={14} y={100} size={0.8} />
