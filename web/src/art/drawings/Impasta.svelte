<!-- Nonna kneads the deck into the dough. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
  import Limb from '../parts/Limb.svelte';
  import TinyCard from '../parts/TinyCard.svelte';
</script>

<TinyCard x={14} y={44} turn={-28} /><TinyCard x={106} y={40} turn={24} />
<path d="M26 96c0-20 12-32 34-32s34 12 34 32z" fill="#7a3fd1" />
<circle cx="60" cy="11" r="11" fill="#e4e1ee" />
<path d="m44 3 32 13" />
<circle cx="60" cy="44" r="28" fill="#ffc9a3" />
<path d="M31 46C28 24 44 14 60 14s32 10 29 32c-8-4-20-10-29-21-9 11-21 17-29 21z" fill="#e4e1ee" />
<path d="M38 60h.100M82 60h.100" stroke="#ff9494" stroke-width="8" />
<Eye x={48} y={46} r={9.5} lid="#f0a878" droop={0.38} tilt={16} look={[0.1, 0.2]} white="#dff7ff" />
<Eye
  x={72}
  y={46}
  r={9.5}
  lid="#f0a878"
  droop={0.38}
  tilt={-16}
  look={[-0.1, 0.2]}
  white="#dff7ff"
/>
<path d="M49 61c7 2 15 2 22 0-2 11-20 11-22 0z" fill={INK} stroke-width="2" />
<path d="M61 62h5v4h-5z" fill="#fff" stroke="none" />
<path d="M57 51c-4 8 10 8 6 0" fill="#f0a878" stroke-width="2.500" />
<path d="M8 110c0-10 14-18 52-18s52 8 52 18c0 8-14 8-52 8s-52 0-52-8z" fill="#fff1cf" />
<g stroke-width="4" transform="translate(60 104) scale(.7)">
  <TinyCard x={-34} y={2} turn={-62} /><TinyCard x={32} y={3} turn={70} />
</g>
<g transform="rotate(-5 60 88)">
  <Limb d="M6 88h108" colour="#b9773f" />
  <rect x="26" y="78" width="68" height="20" rx="6" fill="#e3a35c" />
  <path d="M35 84h24M66 84h5" stroke="#ffe3b3" />
  <circle cx="19" cy="87" r="8" fill="#ffc9a3" /><circle cx="101" cy="87" r="8" fill="#ffc9a3" />
</g>
