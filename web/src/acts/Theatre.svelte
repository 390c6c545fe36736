<!-- A played card's act, as large as its parent. It is laid out on at least 24 by 10 of `--unit`. -->
<script lang="ts" module>
  import type { Component, Snippet } from 'svelte';
  import { billOf, type ActName } from './bill';
  import Aiuto from './cards/Aiuto.svelte';
  import Bastarda from './cards/Bastarda.svelte';
  import Bianca from './cards/Bianca.svelte';
  import Bianche from './cards/Bianche.svelte';
  import Cartina from './cards/Cartina.svelte';
  import Grazie from './cards/Grazie.svelte';
  import Impasta from './cards/Impasta.svelte';
  import Passa from './cards/Passa.svelte';
  import Previsione from './cards/Previsione.svelte';
  import type { Cast } from './cast';

  const ACTS: Record<ActName, Component<Cast>> = {
    aiuto: Aiuto,
    bastarda: Bastarda,
    bianca: Bianca,
    bianche: Bianche,
    cartina: Cartina,
    grazie: Grazie,
    impasta: Impasta,
    passa: Passa,
    previsione: Previsione,
  };
  const HURRIED = 1.7;
</script>

<script lang="ts">
  import CardArt from '../art/CardArt.svelte';
  import { steps } from '../art/pace.svelte';
  import { CARD_COLOURS } from '../art/palette';
  import Name from '../ui/Name.svelte';
  import Fan from './Fan.svelte';
  import Fight from './Fight.svelte';
  import './lane.css';
  import type { Performance } from './performance';
  import Fly from './props/Fly.svelte';
  import Startled from './props/Startled.svelte';
  import { lineOf, punchlineOf, words } from './words';

  interface Props {
    performance: Performance;
    /** Someone has stopped the clock. */
    held: boolean;
    /** The window is a short one, as for someone who plays alone. */
    brief: boolean;
    owed: number;
    player: (seat: number) => { name: string; cards: number; onThisPhone: boolean };
    portrait: Snippet<[seat: number]>;
  }

  const { performance, held, brief, owed, player, portrait }: Props = $props();

  const { chain, ended } = $derived(performance);
  const bill = $derived(billOf(performance));
  const { act, scene, left, right } = $derived(bill);
  const turned = $derived(scene === 'turned');
  const [doerSeat, victimSeat] = $derived(turned ? [right, left] : [left, right]);
  const steals = $derived(scene !== 'fight' && (act === 'grazie' || act === 'aiuto'));
  const picks = $derived(steals && !ended && doerSeat !== null && player(doerSeat).onThisPhone);
  const top = $derived(ended && scene !== 'fight' ? undefined : chain.responses.at(-1));
  const hurried = $derived(brief && !ended && scene !== 'fight');
  const line = $derived.by(() => {
    if (held) return words().held;
    return picks ? words().pick : lineOf(performance, bill);
  });
  // The task that brings a new state has enough to do on a slow phone.
  const casting = steps(1, () => scene);

  /** An act that is hurried still gets to its joke. Its payoff begins anew, at the normal rate. */
  function hurry(lane: HTMLElement): () => void {
    const frame = requestAnimationFrame(() => {
      for (const motion of lane.getAnimations({ subtree: true })) motion.playbackRate = HURRIED;
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

{#snippet face(seat: number | null, startled: boolean)}
  {#if seat !== null}
    <Startled when={startled}>{@render portrait(seat)}</Startled>
  {/if}
{/snippet}
{#snippet doer()}{@render face(doerSeat, act === 'cartina' && !ended)}{/snippet}
{#snippet victim()}
  {@render face(
    victimSeat,
    scene !== 'fight' && (ended || act === 'bastarda' || act === 'bianche'),
  )}
{/snippet}
{#snippet fan()}
  <Fan cards={victimSeat === null ? 0 : player(victimSeat).cards} {picks} robbed={ended} />
{/snippet}

<div
  class={['theatre', { held }]}
  style:background-color={CARD_COLOURS[top?.card ?? chain.play.card]}
  data-act={act}
  data-scene={scene}
  data-payoff={ended || undefined}
>
  <div class="boards">
    {#if casting.reached > 0}
      <div class={['lane', { turned }]} {@attach hurried && hurry}>
        {#if scene === 'fight'}
          <Fight {chain} {ended} left={doer} right={victim} />
        {:else if act}
          {const Act = $derived(ACTS[act])}
          {const wanted = $derived(turned ? null : chain.play.name)}
          <Act {doer} {victim} {fan} payoff={ended} {wanted} {owed} />
          {#if turned && !ended}<div class="mirror"><CardArt card="specchio" /></div>{/if}
        {/if}
      </div>
    {/if}
    {#each [left, right] as seat, side (side)}
      {#if seat !== null}
        <p class={['plate', side ? 'right' : 'left']} aria-hidden="true" data-fighter={seat}>
          <Name name={player(seat).name} />
        </p>
      {/if}
    {/each}
    {#if held}<Fly />{/if}
  </div>
  {#if ended}
    <p class="stamp" aria-hidden="true">{punchlineOf(bill)}</p>
  {:else}
    {#key line}<p class="bubble" aria-hidden="true" style:--letters={line.length}>{line}</p>{/key}
  {/if}
</div>

<style>
  .theatre {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: max(2px, 0.14em) solid var(--ink);
    border-radius: 1em;
    background-image:
      linear-gradient(to top, #5a3418 1.5em, var(--ink) 0 1.66em, #0000 0),
      radial-gradient(at 50% 70%, #fff5, #fff0 60%),
      repeating-conic-gradient(at 50% 70%, #ffffff26 0 7.5deg, #fff0 0 15deg);
    color: var(--ink);
    forced-color-adjust: none;
    isolation: isolate;
  }
  .boards {
    position: absolute;
    inset: auto max(0px, 50% - 14.5em) 0;
    height: 10em;
  }
  .turned {
    animation: turn-round 300ms ease-in-out;
  }
  .mirror {
    bottom: 3.6em;
    left: 4.1em;
    width: 3.8em;
    transform-origin: 50% 50%;
    scale: -1 1;
    animation: flash 900ms ease-in-out;
  }
  .plate {
    position: absolute;
    bottom: 0.1em;
    min-width: 5.8em;
    max-width: 40%;
    padding: 0 0.4em;
    color: var(--cream);
    font-size: max(0.7rem, 1.05em);
    line-height: 1.25;
    text-align: center;
  }
  .left {
    left: 0;
  }
  .right {
    right: 0;
  }
  .bubble,
  .stamp {
    position: absolute;
    top: max(0.25em, 100% - 9.8 * var(--unit));
    left: 50%;
    width: max-content;
    border: 0.13em solid var(--ink);
    text-align: center;
    translate: -50% 0;
    pointer-events: none;
  }
  .bubble {
    max-width: calc(100% - 10em);
    padding: 0.1em 0.5em 0.15em;
    border-radius: 0.8em;
    background: #fff;
    /* On one line, between the card's name and the risk. */
    font-size: max(0.68rem, min(1.2em, (100cqw - 13.6em) * 2.1 / var(--letters)));
    animation: speak 250ms var(--spring);
  }
  .bubble::after {
    content: '';
    position: absolute;
    top: calc(100% - 0.25em);
    left: 42%;
    width: 0.6em;
    height: 0.6em;
    border: inherit;
    border-width: 0 0.13em 0.13em 0;
    background: inherit;
    rotate: 45deg;
  }
  .stamp {
    padding: 0.05em 0.35em;
    border-radius: 0.25em;
    background: var(--yellow);
    box-shadow: 0 0 0 0.08em #fff;
    font-size: 1.55em;
    rotate: -2deg;
    animation: stamp 220ms 120ms ease-in backwards;
  }
  /* All snap into their pose. Paused, they might be caught off stage, as when a shared phone changes hands. */
  .held .lane,
  .held .lane :global(*) {
    animation: none !important;
  }
  .held .boards {
    animation: hold-still 110ms infinite alternate;
  }
  @keyframes turn-round {
    from {
      scale: 1 1;
    }
  }
  @keyframes flash {
    from {
      transform: translate(-6em, 0.8em) scale(0) rotateY(360deg);
    }
    25%,
    60% {
      transform: translate(-6em, 0.8em) scale(2.1) rotateY(0);
    }
  }
  @keyframes speak {
    from {
      scale: 0.3;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 3;
    }
  }
  @keyframes hold-still {
    to {
      translate: 0.06em 0;
    }
  }
</style>
