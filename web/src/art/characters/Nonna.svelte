<!-- Nonna Scorta, who keeps spare cards in her bun. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
  import TinyCard from '../parts/TinyCard.svelte';
</script>

<g transform="scale(.72)">
  <TinyCard x={45} y={28} turn={-42} /><TinyCard x={94} y={28} turn={42} />
</g>
<circle cx="50" cy="19" r="13" fill="#e4e2f2" />
<path d="M44 16c3-4 10-4 12 1" stroke="#a3a0c4" stroke-width="2.500" />
<path d="M12 104c2-32 74-32 76 0z" fill="#7a3fd1" />
<path d="M30 82c4 10 14 12 20 6 6 6 16 4 20-6z" fill="#fff" stroke-width="2.500" />
<path d="M19 60c-8-46 70-46 62 0z" fill="#e4e2f2" />
<path d="M24 48c12 0 22-6 26-14 4 8 14 14 26 14 6 26-10 38-26 38S18 74 24 48z" fill="#ffd9bd" />
<circle cx="21" cy="68" r="4" fill="#ffd23a" stroke-width="2.500" />
<circle cx="79" cy="68" r="4" fill="#ffd23a" stroke-width="2.500" />
<path d="M32 70h1M67 70h1" stroke="#ff9db8" stroke-width="8" />
<circle cx="37" cy="54" r="11.500" fill="#d9f6ff" /><circle
  cx="63"
  cy="54"
  r="11.500"
  fill="#d9f6ff"
/>
<g stroke-width="2">
  <Eye x={37} y={54} r={7} lid="#eeb48d" droop={0.36} tilt={8} look={[0.4, 0.2]} />
  <Eye x={63} y={54} r={7} lid="#eeb48d" droop={0.36} tilt={-8} look={[0.4, 0.2]} />
</g>
<path d="M46 66c2 4 6 4 8 0M41 75c5 4 14 4 19-1" stroke-width="2.500" />
<circle cx="50" cy="91" r="3.500" fill="#ffd23a" stroke-width="2" />
