<!-- The FATTO! closes in. The hero flies straight past, and has to come back. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
  import type { Cast } from '../cast';
  import Prop from '../props/Prop.svelte';

  const { doer, payoff }: Cast = $props();
</script>

<div class={['doer', { payoff }]}>{@render doer()}</div>
<div class={['fatto', { payoff }]}><div class="body"><CardArt card="fatto" /></div></div>
{#if payoff}
  <div class="blow"><Prop box="-30 -30 60 60"><Sparkle x={0} y={0} size={3.6} /></Prop></div>
{/if}
<div class={['hero', { payoff }]}><div class="body"><CardArt card="cartina" /></div></div>

<style>
  .doer {
    animation: act-tremble 50ms infinite alternate;
  }
  .doer.payoff {
    animation: act-hop 160ms infinite alternate;
  }
  .fatto {
    bottom: 0.8em;
    left: calc(50% + 1em);
    width: 7em;
    animation: loom 2s ease-out;
  }
  .fatto .body {
    animation: drool 420ms infinite alternate ease-in-out;
  }
  .hero {
    bottom: 1.4em;
    left: calc(50% - 6em);
    width: 6em;
    transform-origin: 50% 50%;
    animation: overshoot 2s;
  }
  .hero .body {
    animation: act-hop 300ms infinite alternate ease-in-out;
  }
  .hero.payoff {
    animation: punch 600ms;
  }
  .fatto.payoff {
    transform-origin: 50% 50%;
    animation: into-orbit 900ms 150ms ease-out forwards;
  }
  .blow {
    bottom: 2.6em;
    left: 50%;
    width: 5em;
    opacity: 0;
    transform-origin: 50% 50%;
    animation: blow 500ms 130ms;
  }
  @keyframes loom {
    from {
      transform: translateX(6em) scale(0.5);
    }
  }
  @keyframes drool {
    to {
      transform: rotate(-10deg) scale(1.08, 0.95);
    }
  }
  @keyframes overshoot {
    0% {
      transform: translateX(-16em) rotate(50deg) scaleX(1);
      animation-timing-function: linear;
    }
    36% {
      transform: translateX(24em) rotate(50deg) scaleX(1);
    }
    46% {
      transform: translateX(22em) rotate(-30deg) scaleX(-1);
    }
    80% {
      transform: translateX(-1em) rotate(-30deg) scaleX(-1);
    }
    100% {
      transform: translateX(0) rotate(0) scaleX(1);
    }
  }
  @keyframes punch {
    25% {
      transform: translateX(4em) rotate(40deg) scale(1.15);
    }
  }
  @keyframes into-orbit {
    to {
      transform: translate(7em, -3.5em) rotate(900deg) scale(0);
    }
  }
  @keyframes blow {
    from {
      opacity: 1;
      transform: scale(0.3);
    }
    60% {
      opacity: 1;
    }
    to {
      transform: scale(1.6) rotate(30deg);
    }
  }
</style>
