<!-- A frog with a very wide smile. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M22 104c0-30 56-30 56 0z" fill="#5cbf3a" />
<path d="M18 46C8 16 44 10 46 34h8c2-24 38-18 28 12 16 22-2 40-32 40S2 68 18 46z" fill="#7ed957" />
<Eye x={31} y={34} r={10} lid="#5cbf3a" look={[-0.25, 0]} /><Eye
  x={69}
  y={34}
  r={10}
  lid="#5cbf3a"
  look={[0.25, -0.1]}
/>
<path d="M24 58c16 6 36 6 52 0-4 26-48 26-52 0z" fill={INK} />
<path d="M37 73c6-8 20-8 26 0-8 4-18 4-26 0z" fill="#ff6f9c" stroke="none" /><path
  d="M46 51h.100M54 51h.100"
/>
