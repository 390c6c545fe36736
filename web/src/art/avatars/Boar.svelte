<!-- A wild boar with a mohawk. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M20 104c0-30 60-30 60 0z" fill="#38334d" />
<path
  d="M22 42C12 36 10 26 12 20c10 0 18 2 24 10zM78 42c10-6 12-16 10-22-10 0-18 2-24 10z"
  fill="#d9788f"
/>
<path d="M16 60c0-48 68-48 68 0 0 36-68 36-68 0z" fill="#ff9db8" />
<path d="m42 32-5-19 8 4 5-13 5 13 8-4-5 19-8 4z" fill="#7a3fd1" />
<Eye x={35} y={47} r={7.5} lid="#d9788f" droop={0.3} tilt={14} /><Eye
  x={65}
  y={47}
  r={7.5}
  lid="#d9788f"
  droop={0.3}
  tilt={-14}
/>
<path
  d="M34 77c-8-2-11-10-9-17 3 5 7 8 12 9zM66 77c8-2 11-10 9-17-3 5-7 8-12 9z"
  fill="#fff"
  stroke-width="2.500"
/><path d="M35 76c10 5 20 5 30 0" />
<ellipse cx="50" cy="63" rx="14" ry="10" fill="#f2799c" /><path
  d="M45 61v4M55 61v4"
  stroke-width="4"
/>
