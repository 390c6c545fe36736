<!-- Surgery on the deck behind a screen, while the others climb on each other to see. It is the same for every hiding place. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import { steps } from '../../art/pace.svelte';
  import { GOLD } from '../../art/palette';
  import type { Waiters } from '../cast';
  import LivingDeck from '../props/LivingDeck.svelte';
  import Prop from '../props/Prop.svelte';

  const { interlude, face, others }: Waiters = $props();

  const MOST = 8;
  const { seat, ended: payoff } = $derived(interlude);
  const arriving = steps(MOST, () => null);
</script>

{#each others.slice(0, arriving.reached) as other, index (other)}
  <div
    class={['peer', { payoff, few: others.length <= 4 }]}
    style:--side={index % 2 ? 1 : -1}
    style:--floor={index >> 1}
  >
    <div class="body">{@render face(other, !payoff)}</div>
  </div>
{/each}
<div class={['hider', { payoff }]}>
  {@render face(seat)}
  {#if payoff}
    <div class="halo">
      <Prop box="0 0 60 20">
        <ellipse cx="30" cy="10" rx="25" ry="6" stroke={GOLD} stroke-width="6" />
      </Prop>
    </div>
  {/if}
</div>
<div class={['deck', { payoff }]}><LivingDeck asleep={payoff} /></div>
{#if !payoff}
  <div class="fatto"><CardArt card="fatto" /></div>
  <div class="saw">
    <Prop box="0 0 40 90">
      <path d="M14 2h10l10 66H10l-6-7 7-4-6-7 7-4-6-7 7-4-6-7 7-4-6-7 7-4z" fill="#e6ecf5" />
      <rect x="8" y="66" width="28" height="22" rx="7" fill="#f5453f" />
    </Prop>
  </div>
{/if}
<div class={['screen', { payoff }]}>
  <Prop box="0 0 180 76">
    <path d="M2 8l44-6v68L2 74zM90 8l44-6v68l-44 4z" fill="#fa58a8" />
    <path d="m46 2 44 6v66l-44-4zM134 2l44 6v66l-44-4z" fill="#d93d8a" />
    <g transform="rotate(-6 90 40)">
      <circle cx="90" cy="40" r="21" fill="#fff" stroke="#f5453f" stroke-width="6" />
      <path d="M76 40q14-14 28 0-14 14-28 0zM90 38v4" />
      <path d="m75 25 30 30" stroke="#f5453f" stroke-width="5" />
    </g>
  </Prop>
</div>

<style>
  .peer {
    --size: 3em;
    --rise: 1.45em;
    --foot: 9.9em;
    --across: calc(
      var(--side) * (var(--foot) - var(--floor) * var(--floor) * 0.28em - var(--floor) * 0.3em)
    );
    bottom: calc(1.5em + var(--floor) * var(--rise));
    left: calc(50% - var(--size) / 2 + var(--across));
    width: var(--size);
    rotate: calc(var(--side) * (var(--floor) + 1) * -8deg);
    animation: creep 8s ease-out;
  }
  .few {
    --size: 4em;
    --rise: 2.6em;
    --foot: 8.8em;
  }
  .peer .body {
    animation: crane 900ms calc(var(--floor) * -250ms + var(--side) * 220ms) infinite alternate
      ease-in-out;
  }
  .peer.payoff {
    transform: rotate(calc(var(--side) * 150deg));
    transform-origin: 50% 50%;
    translate: calc(var(--floor) * var(--side) * -0.25em) calc(var(--floor) * var(--rise) * 0.9);
    transition: 350ms ease-in;
    transition-property: transform, translate;
  }
  .few.payoff {
    translate: calc(var(--side) * (1.2em - var(--floor) * 2em)) calc(var(--floor) * var(--rise));
  }
  .hider {
    bottom: 4em;
    left: calc(50% - 4.3em);
    width: 3.8em;
    animation: sneak 4.5s ease-in-out infinite;
  }
  .hider.payoff {
    bottom: 1.5em;
    animation: act-rock 300ms infinite alternate ease-in-out;
  }
  .halo {
    top: -1.1em;
    left: 12%;
    width: 76%;
    animation: act-pop 300ms 300ms var(--spring) backwards;
  }
  .deck {
    bottom: 3.9em;
    left: calc(50% + 1.2em);
    width: 3em;
    rotate: 12deg;
    animation: escape 4.5s ease-in-out infinite;
  }
  .deck.payoff {
    bottom: 1.5em;
    rotate: none;
    animation: none;
  }
  .fatto {
    bottom: 4.2em;
    left: calc(50% - 1.5em);
    width: 3.4em;
    animation: bob-up 4.5s ease-in-out infinite;
  }
  .saw {
    bottom: 3.4em;
    left: calc(50% + 3.1em);
    width: 1.8em;
    rotate: 22deg;
    animation:
      act-pop 300ms 3s backwards,
      act-hop 110ms infinite alternate;
  }
  .screen {
    bottom: 1.2em;
    left: calc(50% - 5em);
    width: 10em;
    animation: act-tremble 70ms 3s infinite alternate;
  }
  .screen.payoff {
    transform: scaleY(0.1);
    transition: transform 200ms ease-in;
    animation: none;
  }
  @keyframes creep {
    from {
      transform: rotate(calc(var(--side) * (var(--floor) + 1) * 8deg))
        translateX(calc(var(--side) * var(--floor) * 0.8em));
    }
  }
  @keyframes crane {
    to {
      transform: scale(0.92, 1.22);
    }
  }
  @keyframes sneak {
    8% {
      transform: rotate(-14deg);
    }
    18% {
      transform: rotate(12deg);
    }
    26%,
    92% {
      transform: translate(0, 2.8em) scale(0.9);
    }
    40%,
    78% {
      transform: translate(4.8em, 2.8em) scale(0.9);
    }
    48% {
      transform: translate(4.8em, 0) rotate(14deg);
    }
    68% {
      transform: translate(4.8em, 0) rotate(-16deg);
    }
  }
  @keyframes escape {
    14% {
      transform: translateY(-0.6em) rotate(14deg);
    }
    22%,
    92% {
      transform: translate(0.4em, 2.6em) rotate(-12deg);
    }
    34%,
    76% {
      transform: translate(-4.6em, 3.5em) rotate(-12deg);
    }
    44%,
    66% {
      transform: translate(-5.2em, 0.9em) rotate(-36deg);
    }
  }
  @keyframes bob-up {
    0%,
    14%,
    52%,
    100% {
      transform: translateY(2.8em);
    }
    24%,
    42% {
      transform: none;
    }
    33% {
      transform: translateY(-0.6em) rotate(-14deg);
    }
  }
</style>
