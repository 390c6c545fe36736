<!-- A sloth, in no hurry. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M20 104c0-30 60-30 60 0z" fill="#9a6a42" />
<path
  d="M14 54c0-22 14-36 32-37l2-7 5 6 6-5 1 7c16 3 26 16 26 36 0 22-16 32-36 32S14 76 14 54z"
  fill="#9a6a42"
/>
<path
  d="M50 35c14-10 30 0 30 20 0 16-14 24-30 24S20 71 20 55c0-20 16-30 30-20z"
  fill="#ffe9c7"
  stroke="none"
/>
<path d="M38 49 24 60M62 49l14 11" stroke="#5d3b22" stroke-width="14" />
<Eye x={37} y={50} r={7} lid="#c79564" droop={0.42} look={[0, 0.2]} />
<Eye x={63} y={50} r={7} lid="#c79564" droop={0.42} look={[0, 0.2]} />
<ellipse cx="50" cy="60" rx="5" ry="3" fill={INK} /><path d="M39 68c6 6 16 6 22 0" />
