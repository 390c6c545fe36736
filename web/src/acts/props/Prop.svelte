<!-- A drawing in the cast's ink, as wide as its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { INK } from '../../art/palette';

  const { box, children }: { box: string; children: Snippet } = $props();
</script>

<svg
  viewBox={box}
  aria-hidden="true"
  fill="none"
  stroke={INK}
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
</style>
