<!-- Draws its content twice: first fattened in white, as a sticker's die-cut edge, then in ink. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { INK } from '../palette';

  const { children }: { children: Snippet } = $props();
</script>

<svg
  viewBox="-4 -4 128 128"
  aria-hidden="true"
  fill="none"
  stroke={INK}
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <g class="cut">{@render children()}</g>
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  .cut :global(*) {
    stroke: #fff;
    stroke-width: 9;
  }
  .cut :global(.limb) {
    stroke-width: 17;
  }
  .cut :global([stroke='none']) {
    display: none;
  }
</style>
