<!-- The sheep hangs its victim up by the feet and shakes. Everything falls out but a card, until the payoff. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import TinyCard from '../../art/parts/TinyCard.svelte';
  import type { Waiters } from '../cast';
  import Prop from '../props/Prop.svelte';
  import Shades from '../props/Shades.svelte';

  const { interlude, face }: Waiters = $props();

  /** A sock, a fishbone, underpants, a rubber duck and an anvil. */
  const JUNK: [d: string, fill: string, right: number][] = [
    ['M24 4h16v22c0 8-18 14-28 12s-6-12 2-13l10-3zM24 11h16', '#f5453f', 0.4],
    [
      'M2 28q8-14 16-10v20Q10 42 2 28zM18 28h22l8-8v16l-8-8M25 20v16M32 21v14M11 26h.100',
      '#fff',
      7.4,
    ],
    ['M4 14h42v10q-14 2-15 15H19Q18 26 4 24zM4 19h42M25 19v9', '#fa58a8', 2.7],
    [
      'M10 16c-2-16 20-16 18 0l-2 6q12 4 20-4c4 26-44 28-34 4zM10 12l-9 3 10 4M17 11h.100',
      '#ffd23a',
      5.1,
    ],
    ['M-6 8h56v10q-16 2-16 12l10 10H10l10-10q0-8-8-10Q0 18-6 8z', '#7d7599', 9.3],
  ];
  const { seat, other, ended: payoff } = $derived(interlude);
</script>

<div class={['doer', { payoff }]}>{@render face(other)}</div>
<div class={['gallows', { payoff }]}>
  <div class="arm">
    <Prop box="0 0 130 70"><Limb d="M4 68C30 60 20 4 70 4h52" colour="#5b5474" /></Prop>
  </div>
  <div class="hanged">
    <div class="legs">
      <Prop box="0 0 60 30"><Limb d="M18 30 27 4l-12-6M42 30 33 4l12-6" colour="#fff" /></Prop>
    </div>
    <div class="body">{@render face(seat, true)}</div>
  </div>
</div>
<div class="sheep">
  <CardArt card="bianca" />
  <div class="shades"><Shades /></div>
</div>
{#each JUNK as [d, fill, right], index (index)}
  <div class="junk" style:--index={index} style:--right="{right}em">
    <Prop box="0 0 50 42"><path {d} {fill} /></Prop>
  </div>
{/each}
{#if payoff}
  <div class="loot"><Prop box="-13 -17 26 34"><TinyCard x={0} y={0} turn={14} /></Prop></div>
{/if}

<style>
  .doer.payoff {
    animation: act-hop 160ms infinite alternate;
  }
  .sheep {
    right: 11em;
    bottom: 0.9em;
    width: 6em;
    animation: act-rock 260ms infinite alternate;
  }
  .shades {
    top: 2.05em;
    left: 1.4em;
    width: 3.2em;
  }
  .gallows {
    right: 5.6em;
    bottom: 3.9em;
    width: 6.4em;
    height: 3.6em;
    transform-origin: 0 100%;
    animation:
      act-rock 260ms infinite alternate,
      act-hop 60ms 3s infinite alternate;
  }
  .arm {
    inset: 0;
    z-index: 1;
  }
  .hanged {
    top: 0;
    right: -1.5em;
    width: 3.8em;
    padding-top: 0.8em;
    transform-origin: 50% 0;
    animation:
      swing 520ms infinite alternate ease-in-out,
      act-spin 450ms 6.5s 5 linear;
  }
  .legs {
    top: -0.2em;
    left: 15%;
    width: 70%;
  }
  .body {
    transform-origin: 50% 50%;
    rotate: 180deg;
  }
  .payoff .hanged {
    translate: 0 1.6em;
    transition: translate 200ms ease-in;
    animation: none;
  }
  .junk {
    right: var(--right);
    bottom: 1.2em;
    width: 2.4em;
    animation: fall-out 550ms calc(400ms + var(--index) * 1.6s) backwards;
  }
  .loot {
    bottom: 2.2em;
    left: 4.2em;
    width: 2.4em;
    transform-origin: 50% 50%;
    animation: toss 600ms ease-in-out;
  }
  @keyframes swing {
    from {
      transform: rotate(-18deg);
    }
    to {
      transform: rotate(18deg);
    }
  }
  @keyframes fall-out {
    from {
      transform: translate(calc(var(--right) - 4.8em), -3em) rotate(-200deg) scale(0);
    }
    45% {
      transform: translate(calc(var(--right) * 0.4 - 1.9em), -3.2em) rotate(-90deg) scale(1.4);
    }
  }
  @keyframes toss {
    from {
      transform: translateX(12em) rotate(2turn) scale(0.4);
    }
    50% {
      transform: translate(6em, -3em) rotate(1turn) scale(1.3);
    }
  }
</style>
