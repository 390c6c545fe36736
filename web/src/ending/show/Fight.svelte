<!-- Card is slammed on card, each with its player's face, until one side has nothing left to say. -->
<script lang="ts">
  import CardFace from '../../art/CardFace.svelte';
  import type { Card } from '../../wire';
  import type { Actor } from '../actor';
  import Face from '../Face.svelte';
  import Figure from './Figure.svelte';
  import { blowMs } from './scenes';
  import Stamp from './Stamp.svelte';

  interface Props {
    star: Actor;
    foil: Actor;
    blows: { by: Actor; card: Card }[];
  }

  const { star, foil, blows }: Props = $props();
  const step = $derived(blowMs(blows.length));
  const lastMs = $derived(600 + (blows.length - 1) * step);
</script>

<div class="left" style:--lunge="1" style:--step="{step}ms" style:--blows={blows.length}>
  <Figure actor={foil} feels={{ feeling: 'cry', atMs: lastMs + 500 }} />
</div>
<div class="right" style:--lunge="-1" style:--step="{step}ms" style:--blows={blows.length}>
  <Figure actor={star} feels={{ feeling: 'laugh', atMs: lastMs + 300 }} />
</div>
{#each blows as { by, card }, index (index)}
  <div
    class="middle card"
    style:--place={(index - (blows.length - 1) / 2) / Math.max(blows.length - 1, 2.4)}
    style:--side={(blows.length - index) % 2 ? 1 : -1}
    style:animation-delay="{300 + index * step}ms"
  >
    <CardFace {card} plain />
    <span><Face actor={by} /></span>
  </div>
{/each}
<div class="middle count"><span><Stamp text="×{blows.length}" atMs={lastMs + 200} /></span></div>

<style>
  .left,
  .right {
    animation: lunge var(--step) 300ms ease-in var(--blows);
  }
  .card {
    width: var(--card-width);
    translate: calc(var(--place) * 11.5em) calc(var(--place) * var(--place) * 3em - 0.6em);
    rotate: calc(var(--place) * 26deg);
    animation: slam 300ms ease-in backwards;
  }
  .card span {
    position: absolute;
    top: -12%;
    left: -8%;
    width: 38%;
  }
  .count {
    translate: 0 calc(var(--card-width) * 0.58);
  }
  .count span {
    font-size: 2.6em;
  }
  @keyframes lunge {
    50% {
      translate: calc(var(--lunge) * 1em) -0.4em;
      rotate: calc(var(--lunge) * 9deg);
    }
  }
  @keyframes slam {
    0% {
      opacity: 0;
      translate: calc(var(--side) * var(--reach)) calc(var(--floor) - var(--air));
      scale: 0.3;
    }
    65% {
      opacity: 1;
      scale: 1.7;
    }
  }
</style>
