<!-- One player slips a FATTO! into the deck, the cards above it go, and it leaps at another. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import CardBack from '../../art/CardBack.svelte';
  import CardFace from '../../art/CardFace.svelte';
  import ChallengeBack from '../../art/ChallengeBack.svelte';
  import { t } from '../../i18n/index.svelte';
  import type { Fate } from '../../wire';
  import type { Actor } from '../actor';
  import Figure from './Figure.svelte';
  import Stamp from './Stamp.svelte';

  const { star, foil, depth, fate }: { star: Actor; foil: Actor; depth: number; fate: Fate } =
    $props();

  const SPRUNG_MS = 2500;
  const above = $derived(Math.min(depth, 4));
</script>

<div class="left sneak"><Figure actor={star} feels={{ feeling: 'evil', atMs: 1100 }} /></div>
<div class="middle card deck"><CardBack /></div>
<div class="middle card planted"><CardFace card="fatto" plain /></div>
{#each { length: above }, index (index)}
  <div class="middle card above" style:--turn={(above - 1 - index) / above}><CardBack /></div>
{/each}
<div class="middle depth">
  <span><Stamp text={t.events.trapDepth({ depth })} atMs={1100} /></span>
</div>
<div class="right">
  <Figure actor={foil} fallsAtMs={fate === 'out' ? SPRUNG_MS : undefined} />
  {#if fate !== 'out'}
    <span class="rescue">
      {#if fate === 'cartina'}<CardFace card="cartina" plain />{:else}<ChallengeBack />{/if}
    </span>
  {/if}
</div>
<div class="right leap"><CardArt card="fatto" /></div>

<style>
  .card {
    width: var(--card-width);
  }
  .deck {
    border-radius: 0.6em;
    box-shadow:
      0.15em 0.2em 0 var(--paper),
      0.3em 0.4em 0 var(--ink);
  }
  .sneak {
    animation: sneak 1.2s ease-in-out;
  }
  .planted {
    rotate: -7deg;
    animation: plant 1.1s ease-in-out backwards;
  }
  .above {
    opacity: 0;
    animation:
      lift 1.2s ease-in-out,
      deal 400ms calc(1.4s + var(--turn) * 700ms) ease-in backwards;
  }
  .depth {
    translate: 0 calc(var(--card-width) * -0.82);
  }
  .depth span {
    font-size: calc(var(--head) * 0.15);
  }
  .leap {
    width: calc(var(--head) * 0.78);
    translate: 22% -88%;
    rotate: 14deg;
    animation: leap 500ms 2.1s var(--spring) backwards;
  }
  .rescue {
    position: absolute;
    right: 88%;
    bottom: 22%;
    width: 46%;
    rotate: -12deg;
    animation: rescue 400ms 2.9s var(--spring) backwards;
  }
  @keyframes sneak {
    40%,
    70% {
      translate: calc(var(--reach) * 0.25) 0;
      rotate: 14deg;
    }
  }
  @keyframes plant {
    0% {
      translate: calc(-1 * var(--reach)) calc(var(--floor) - var(--air));
      scale: 0;
    }
    40%,
    60% {
      translate: calc(-0.45 * var(--reach)) -1em;
      scale: 1.15;
      rotate: -22deg;
    }
  }
  @keyframes lift {
    35%,
    80% {
      translate: 45% -25%;
      rotate: 24deg;
    }
  }
  @keyframes deal {
    from {
      opacity: 1;
    }
    to {
      transform: translateY(-8em) rotate(60deg);
    }
  }
  @keyframes leap {
    from {
      translate: calc(-1 * var(--reach)) calc(var(--air) - var(--floor));
      scale: 0;
      rotate: -60deg;
    }
  }
  @keyframes rescue {
    from {
      scale: 0;
    }
  }
</style>
