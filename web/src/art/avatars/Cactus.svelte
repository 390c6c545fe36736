<!-- A cactus that wants a hug. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path
  d="M30 70C12 70 8 60 8 48c0-8 12-8 12 0 0 8 2 10 10 10M70 66c18 0 22-10 22-22 0-8-12-8-12 0 0 8-2 10-10 10"
  fill="#3fb65f"
/>
<path d="M27 86V44c0-34 46-34 46 0v42z" fill="#3fb65f" /><path
  d="M22 82h56v12H22zM27 94h46v10H27z"
  fill="#e0703a"
/>
<path d="m30 28-5-4M27 38h-6M73 36l6-2M36 73v3M64 72v3M46 27v3" stroke-width="2" />
<path d="M58 22c-10-2-6-12 0-10 0-9 12-8 11 0 8-1 9 10 1 11-1 7-11 7-12-1z" fill="#ff8fb8" /><path
  d="M64 18h.100"
  stroke="#ffe14d"
  stroke-width="6"
/>
<Eye x={40} y={47} r={8} lid="#2a9147" pupil={0.55} /><Eye
  x={60}
  y={47}
  r={8}
  lid="#2a9147"
  pupil={0.55}
/>
<path d="M42 62c4 7 12 7 16 0" />
