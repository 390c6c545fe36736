<!-- A white sheep begs for a card with its biggest eyes. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path
  d="M24 98C8 98 4 80 14 73 2 64 8 46 21 45 18 30 32 20 44 25c6-13 26-13 32 0 12-5 26 5 23 20 13 1 19 19 7 28 10 7 6 25-10 25-1 14-16 18-24 12-6 8-18 8-24 0-8 6-23 2-24-12z"
  fill="#fff"
/>
<path
  d="M16 85c2 5 7 7 12 6 0 10 10 15 20 11M104 85c-2 5-7 7-12 6 0 10-10 15-20 11"
  stroke="#d9d2ea"
  stroke-width="4"
/>
<path
  d="M38 40C24 36 10 44 6 58c14 4 26-2 32-8zM82 40c14-4 28 4 32 18-14 4-26-2-32-8z"
  fill="#5b5474"
/>
<path
  d="M31 45c-7 0-13 3-17 9 7 0 13-3 17-9zM89 45c7 0 13 3 17 9-7 0-13-3-17-9z"
  fill="#ff9db8"
  stroke="none"
/>
<path d="M33 48c0-28 54-28 54 0 0 24-10 40-27 40S33 72 33 48z" fill="#5b5474" />
<Eye x={47} y={52} r={12} lid="#7d7599" droop={0.14} tilt={-28} pupil={0.68} look={[0.08, 0]} />
<Eye x={73} y={52} r={12} lid="#7d7599" droop={0.14} tilt={28} pupil={0.68} look={[-0.08, 0]} />
<path d="M44 56h.100M69 56h.100" stroke="#fff" />
<path
  d="M40 33c-11-4-7-19 3-17 2-13 16-13 19-7 8-6 19 0 17 9 10 2 9 16-1 16-4 6-12 5-16 1-6 6-18 5-22-2z"
  fill="#fff"
/>
<path d="M55 68h10l-5 5z" fill="#ff9db8" stroke-width="2" />
<path d="M53 81c3-5 11-5 14 0" />
<path d="M36 63c-6 8-5 12-1 12s6-4 1-12z" fill="#7fd8ff" stroke-width="2" />
<path d="M36 98h48c0 13-10 19-24 19s-24-6-24-19z" fill="#3fb6f5" />
<path d="M60 113c-10-6-5-12 0-8 5-4 10 2 0 8z" fill="#fff" stroke="none" />
<path d="M28 100c0-8 14-8 14 1s-14 9-14-1zM92 100c0-8-14-8-14 1s14 9 14-1z" fill="#5b5474" />
