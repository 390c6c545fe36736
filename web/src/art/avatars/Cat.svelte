<!-- A ginger cat that forgot to put its tongue away. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M24 104c0-30 52-30 52 0z" fill="#ff9d3b" />
<path
  d="M17 46c-3-12-2-24 2-33 9 2 16 7 20 12 7-2 15-2 22 0 4-5 11-10 20-12 4 9 5 21 2 33 10 26-10 39-33 39S7 72 17 46z"
  fill="#ff9d3b"
/>
<path d="m23 21 10 8-10 8zM77 21l-10 8 10 8z" fill="#ff9db8" stroke="none" /><path
  d="M50 27v9M43 28l1 6M57 28l-1 6"
  stroke="#c9600f"
/>
<Eye x={35} y={51} r={9.5} lid="#e87f1c" pupil={0.55} white="#d8ff7a" /><Eye
  x={65}
  y={51}
  r={9.5}
  lid="#e87f1c"
  pupil={0.55}
  white="#d8ff7a"
/>
<path d="M45 70v4c0 7 10 7 10 0v-4l-5-3z" fill="#ff6f9c" stroke-width="2.500" />
<path
  d="M47 61h6l-3 4zM39 68c4 4 9 2 11-3 2 5 7 7 11 3M8 62l16 3M10 73l14-3M92 62l-16 3M90 73l-14-3"
  stroke-width="2.500"
/>
