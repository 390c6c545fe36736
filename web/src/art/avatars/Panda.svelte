<!-- A panda in headphones. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
  import Limb from '../parts/Limb.svelte';
</script>

<path d="M20 104c0-30 60-30 60 0z" fill="#38334d" />
<circle cx="24" cy="23" r="11" fill="#38334d" /><circle cx="76" cy="23" r="11" fill="#38334d" />
<ellipse cx="50" cy="54" rx="35" ry="32" fill="#fff" />
<Limb d="M15 50c2-40 68-40 70 0" colour="#ee3b3b" />
<rect x="6" y="44" width="13" height="24" rx="6" fill="#ee3b3b" /><rect
  x="81"
  y="44"
  width="13"
  height="24"
  rx="6"
  fill="#ee3b3b"
/>
<path d="m38 49-4 7M62 49l4 7" stroke="#38334d" stroke-width="19" />
<Eye x={37} y={51} r={7} lid="#8f89a8" droop={0.3} /><Eye
  x={63}
  y={51}
  r={7}
  lid="#8f89a8"
  droop={0.3}
/>
<path d="M46 64h8l-4 4z" fill={INK} /><path d="M42 74c5 5 13 4 17-2" />
