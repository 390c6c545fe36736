<!-- The logo over a fanned hand. -->
<script lang="ts">
  import CardFace from '../art/CardFace.svelte';
  import Logo from '../art/Logo.svelte';
  import { frames } from '../art/pace.svelte';
  import type { Card } from '../wire';
  import { takeFocusSoon } from '../ui/focus';

  const FAN: Card[] = ['previsione', 'stop', 'cartina', 'bastarda', 'grazie'];
  // The buttons come first, and the cards are dealt after them.
  const dealt = frames(FAN.length);
</script>

<div class="hero">
  {#each FAN.slice(0, dealt.reached) as card, index (card)}
    <div class="card" style:--place={index - 2} style:z-index={2 - Math.abs(index - 2)}>
      <CardFace {card} plain decorative />
    </div>
  {/each}
  <h1 tabindex="-1" {@attach takeFocusSoon}><Logo /></h1>
</div>

<style>
  .hero {
    position: relative;
    isolation: isolate;
    width: 100%;
    aspect-ratio: 100 / 62;
  }
  .card {
    position: absolute;
    top: 0;
    left: 37%;
    width: 26%;
    transform-origin: 50% 235%;
    rotate: calc(var(--place) * 14deg);
    filter: drop-shadow(0 0.2rem 0 rgb(0 0 0 / 0.35));
    animation: fan 600ms var(--spring);
  }
  h1 {
    position: absolute;
    z-index: 3;
    inset: auto 9% 0;
    rotate: -3deg;
    filter: drop-shadow(0 0.3rem 0 rgb(0 0 0 / 0.35));
    animation: slap 450ms var(--spring);
  }
  @keyframes fan {
    from {
      rotate: 0deg;
    }
  }
  @keyframes slap {
    from {
      scale: 0.6;
    }
  }
</style>
