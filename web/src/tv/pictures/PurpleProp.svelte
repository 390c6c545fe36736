<!-- A challenge card as a prop in a picture. -->
<script lang="ts">
  import Sparkle from '../../art/parts/Sparkle.svelte';

  const { x, y, turn }: { x: number; y: number; turn: number } = $props();
</script>

<g transform="translate({x} {y}) rotate({turn})">
  <rect x="-13" y="-18" width="26" height="36" rx="4" fill="#8a4fe0" />
  <Sparkle x={0} y={0} />
</g>
