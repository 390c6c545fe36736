<!-- Each answer lands on the last and flattens it. The played card's mascot gets out whenever it is winning. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardArt from '../art/CardArt.svelte';
  import { GOLD } from '../art/palette';
  import Sparkle from '../art/parts/Sparkle.svelte';
  import type { Chain } from '../wire';
  import Prop from './props/Prop.svelte';
  import Startled from './props/Startled.svelte';
  import { words } from './words';

  interface Props {
    chain: Chain;
    ended: boolean;
    left: Snippet;
    right: Snippet;
  }

  const { chain, ended, left, right }: Props = $props();

  const { play, responses, outcome } = $derived(chain);
  const count = $derived(responses.length);
  const squashed = $derived(outcome === 'cancelled');
</script>

{#key count}
  <div class={['doer', count % 2 ? 'reels' : 'lunges']}>{@render left()}</div>
  <div class={['victim', count % 2 ? 'lunges' : 'reels']}>{@render right()}</div>
{/key}
<div class={['pile', { squashed }]} style:--count={count}>
  {#key outcome}
    <div class={['mascot', outcome]}>
      <div class="body"><Startled when={squashed}><CardArt card={play.card} /></Startled></div>
    </div>
  {/key}
  {#each responses as { card }, index (index)}
    {const flat = $derived(index < count - 1)}
    <div class={['answer', card, { flat }]} style:--index={index}>
      <div class="body"><Startled when={flat}><CardArt {card} /></Startled></div>
    </div>
  {/each}
  {#key count}
    <div class="stars">
      <Prop box="0 0 160 50">
        <Sparkle x={12} y={30} size={1.4} /><Sparkle x={34} y={10} fill="#fff" />
        <Sparkle x={148} y={28} size={1.4} /><Sparkle x={128} y={9} fill="#fff" />
      </Prop>
    </div>
  {/key}
  {#if ended}
    <div class="ghost">
      <CardArt card={play.card} />
      <div class="halo">
        <Prop box="0 0 60 20">
          <ellipse cx="30" cy="10" rx="25" ry="6" stroke={GOLD} stroke-width="6" />
        </Prop>
      </div>
    </div>
  {/if}
</div>
{#key count}
  <div class={['count', outcome]} aria-hidden="true" data-answers={count}>
    <b>{count}</b><span>{words().answers({ count })}</span>
  </div>
{/key}

<style>
  .doer {
    --forward: 1;
  }
  .victim {
    --forward: -1;
  }
  .lunges {
    animation: lunge 450ms;
  }
  .reels {
    animation: reel 600ms 260ms;
  }
  .pile {
    --base: 0em;
    --layer: min(1.3em, (2.7em - var(--base)) / max(1, var(--count) - 1));
    bottom: 0.3em;
    left: calc(50% - 2.6em);
    width: 5.2em;
  }
  .squashed {
    --base: 1.9em;
  }
  .mascot,
  .answer,
  .ghost {
    bottom: 0;
    width: 100%;
  }
  .mascot.cancelled {
    z-index: 1;
    transform: scale(1.5, 0.48);
    animation: run-into-it 340ms ease-in;
  }
  .mascot.cancelled .body {
    animation: act-tremble 70ms infinite alternate;
  }
  .mascot.takes_effect,
  .mascot.turned_back {
    --side: -1;
    z-index: 1;
    transform: translate(calc(var(--side) * 4.8em), -0.8em) scale(calc(var(--side) * -0.85), 0.85);
    animation: wriggle-free 400ms 260ms var(--spring) backwards;
  }
  .mascot.turned_back {
    --side: 1;
  }
  .mascot:not(.cancelled) .body {
    animation: act-hop 220ms infinite alternate;
  }
  .answer {
    bottom: calc(var(--base) + var(--layer) * var(--index));
    rotate: calc(var(--index) * 1deg);
    transition: transform 80ms 240ms;
  }
  .answer.flat {
    transform: scale(1.3, 0.36);
  }
  .stop .body {
    animation:
      act-drop 280ms ease-in,
      act-rock 500ms 280ms infinite alternate ease-in-out;
  }
  .specchio .body {
    animation:
      twirl 400ms ease-out,
      act-rock 300ms 400ms infinite alternate ease-in-out;
  }
  .flat .body {
    animation: none;
  }
  .stars {
    bottom: 2em;
    left: -2.1em;
    width: 9.4em;
    animation: act-pop 250ms 280ms var(--spring) backwards;
  }
  .ghost {
    opacity: 0;
    animation: ascend 1.3s ease-out;
  }
  .halo {
    top: -0.8em;
    left: 25%;
    width: 50%;
  }
  .count {
    bottom: 3em;
    left: calc(50% + 4.9em);
    display: grid;
    justify-items: center;
    padding: 0.1em 0.35em 0.25em;
    border: 0.14em solid #fff;
    border-radius: 0.7em;
    background: var(--ink);
    color: #fff;
    translate: -50% 0;
    rotate: 7deg;
    animation: act-pop 300ms 280ms var(--spring) backwards;
  }
  .count.turned_back {
    left: calc(50% - 4.9em);
    rotate: -7deg;
  }
  b {
    color: var(--yellow);
    font-size: 2.5em;
    font-weight: 400;
  }
  span {
    font-size: max(0.6rem, 0.8em);
  }
  @keyframes lunge {
    45% {
      transform: translate(calc(var(--forward) * 2em), -1em) rotate(calc(var(--forward) * 18deg));
    }
  }
  @keyframes reel {
    20% {
      transform: rotate(calc(var(--forward) * -22deg)) scale(0.88);
    }
  }
  @keyframes run-into-it {
    from {
      transform: translateX(-3em) rotate(-14deg);
    }
    75% {
      transform: none;
    }
  }
  @keyframes wriggle-free {
    from {
      transform: translateX(0) scale(1.5, 0.48);
    }
  }
  @keyframes twirl {
    from {
      transform: translateY(-5em) scale(2) rotateY(540deg);
    }
  }
  @keyframes ascend {
    from {
      transform: scale(1.3, 0.3);
    }
    25%,
    75% {
      opacity: 0.85;
    }
    35% {
      transform: translate(-4.4em, -1.5em) rotate(-8deg) scale(0.8);
    }
    to {
      transform: translate(-4.8em, -5em) rotate(6deg) scale(0.8);
    }
  }
</style>
