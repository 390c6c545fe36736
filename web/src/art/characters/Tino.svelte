<!-- Tino Trappola, the mouse who sets the traps. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M20 104c0-30 60-30 60 0z" fill="#38334d" />
<path d="m37 82 13 17 13-17z" fill="#f5453f" />
<circle cx="20" cy="35" r="14" fill="#a79fb8" /><circle cx="80" cy="35" r="14" fill="#a79fb8" />
<path d="M19 35h1M80 35h1" stroke="#ff9db8" stroke-width="15" />
<path d="M25 36c-10 28 8 51 25 51s35-23 25-51z" fill="#a79fb8" />
<path d="M24 35c-4-24 46-30 54-5z" fill="#9a6a42" />
<path d="m40 16-3 14M53 14v14M65 17l3 11M30 24l42-3" stroke="#c79564" stroke-width="2" />
<path d="M22 38c10-12 44-15 58-6-12 8-42 9-58 6z" fill="#6f4526" />
<Eye x={38} y={50} r={8} lid="#7d7494" droop={0.42} tilt={18} look={[-0.35, 0.2]} white="#fff3b0" />
<Eye
  x={62}
  y={50}
  r={8}
  lid="#7d7494"
  droop={0.42}
  tilt={-18}
  look={[-0.35, 0.2]}
  white="#fff3b0"
/>
<path d="M32 66c10 6 26 5 38-3-4 20-32 21-38 3z" fill="#7a1f3d" stroke-width="2.500" />
<path d="M43 70v9h7v-9z" fill="#fff" stroke-width="2" />
<path d="M50 70v9h7V69z" fill="#ffc933" stroke-width="2" />
<path d="m30 62-20-4M29 69l-17 4M72 59l18-4M73 66l16 3" stroke-width="2" />
<ellipse cx="50" cy="63" rx="6" ry="4.500" fill="#ff6f9c" stroke-width="2.500" />
