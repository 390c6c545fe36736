<!-- A card's shape, border and sunburst. What it holds is sized in cqw: hundredths of its width. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    colour: string;
    /** What a screen reader says. Without it the card is decoration. */
    label?: string;
    children: Snippet;
  }
  const { colour, label, children }: Props = $props();
</script>

<span
  class="frame"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={!label}
  style:--card={colour}
>
  <span class="print">{@render children()}</span>
</span>

<style>
  .frame {
    display: block;
    position: relative;
    width: 100%;
    aspect-ratio: 5 / 7;
    container-type: inline-size;
    user-select: none;
    -webkit-touch-callout: none;
    forced-color-adjust: none;
  }
  .print {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: max(1.5px, 2.2cqw) solid var(--ink);
    border-radius: 9cqw;
    background:
      repeating-conic-gradient(at var(--burst, 50% 50%), #ffffff26 0 11.25deg, #fff0 0 22.5deg),
      var(--card);
    color: var(--ink);
    font: 400 10cqw/1 var(--font-display);
    letter-spacing: 0;
    text-align: center;
    text-transform: none;
  }
</style>
