<script lang="ts">
  import { GOLD } from '../palette';

  const {
    x,
    y,
    size = 1,
    fill = GOLD,
  }: { x: number; y: number; size?: number; fill?: string } = $props();
</script>

<path
  d="M0-8Q1.500-1.500 8 0 1.500 1.500 0 8-1.500 1.500-8 0-1.500-1.500 0-8z"
  transform="translate({x} {y}) scale({size})"
  stroke-width={2.2 / size}
  {fill}
/>
