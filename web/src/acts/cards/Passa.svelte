<!-- The snail is the getaway driver. It gives all it has, and an ant on foot overtakes it. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import { INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import type { Cast } from '../cast';
  import LivingDeck from '../props/LivingDeck.svelte';
  import Prop from '../props/Prop.svelte';
  import Streaks from '../props/Streaks.svelte';

  const { doer, victim, payoff }: Cast = $props();
</script>

<Streaks />
<div class={['victim', { payoff }]}>{@render victim()}</div>
{#if payoff}<div class="deck"><LivingDeck /></div>{/if}
<div class={['getaway', { payoff }]}>
  <div class="flame">
    <Prop box="0 0 80 40">
      <path d="M78 20C70 0 44 0 22 4l14 8L2 20l34 8-14 8c22 4 48 4 56-16z" fill="#ee3b3b" />
      <path d="M76 20c-8-11-22-8-40 0 18 8 32 11 40 0z" fill="#ffd23a" stroke="none" />
    </Prop>
  </div>
  <div class="body">
    <div class="rider">{@render doer()}</div>
    <div class="body snail"><CardArt card="passa" /></div>
  </div>
</div>
{#if !payoff}
  <div class="ant">
    <div class="body">
      <Prop box="0 0 76 56">
        <path d="m14 40-6 14M24 42v12M36 40l4 14M42 34l18 4M50 12 44 2M58 10l2-9" />
        <path d="M66 55V38c0-6-8-6-8 0" stroke="#fff" stroke-width="4" />
        <ellipse cx="16" cy="34" rx="14" ry="10" fill="#d41f3a" />
        <circle cx="36" cy="31" r="8" fill="#d41f3a" />
        <circle cx="53" cy="21" r="12" fill="#d41f3a" />
        <Eye x={56} y={18} r={6} lid={INK} droop={0.45} look={[0.2, 0.3]} />
        <path d="M48 27c2 14 14 14 16 0-5 2-11 2-16 0z" fill="#fff" stroke-width="2" />
      </Prop>
    </div>
  </div>
{/if}

<style>
  .getaway {
    bottom: 0.9em;
    left: 6.4em;
    width: 6.6em;
    animation: inch 4s linear;
  }
  .getaway > .body {
    animation: act-tremble 50ms infinite alternate;
  }
  .rider {
    top: -0.5em;
    left: -2.3em;
    width: 3.9em;
    rotate: -24deg;
  }
  .flame {
    right: 86%;
    bottom: 0.9em;
    width: 4.4em;
    transform-origin: 100% 50%;
    animation: roar 80ms infinite alternate;
  }
  .ant {
    bottom: 0.5em;
    left: 14.4em;
    width: 3.6em;
    animation: overtake 2.4s linear;
  }
  .ant .body {
    animation: act-rock 180ms infinite alternate;
  }
  .getaway.payoff {
    animation: lift-off 900ms ease-in forwards;
  }
  .victim.payoff {
    animation: act-tremble 60ms infinite alternate;
  }
  .deck {
    right: 4.6em;
    bottom: 1.3em;
    width: 3.8em;
    rotate: 12deg;
    animation: act-drop 300ms 450ms ease-in backwards;
  }
  @keyframes inch {
    from {
      transform: translateX(-0.9em);
    }
  }
  @keyframes roar {
    to {
      transform: scale(1.3, 0.8);
    }
  }
  @keyframes overtake {
    from {
      transform: translateX(-15em);
    }
  }
  @keyframes lift-off {
    30% {
      transform: translateX(-1.5em) rotate(-20deg);
    }
    to {
      transform: translate(26em, -8em) rotate(-20deg);
    }
  }
</style>
