<!-- A played card's act. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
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
  import type { Cast, Company } from './cast';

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
  import Boards from './Boards.svelte';
  import Fan from './Fan.svelte';
  import Fight from './Fight.svelte';
  import type { Performance } from './performance';
  import Startled from './props/Startled.svelte';
  import { lineOf, punchlineOf, words } from './words';

  interface Props extends Company {
    performance: Performance;
    /** Someone has stopped the clock. */
    held: boolean;
    /** The window is a short one, as for someone who plays alone. */
    brief: boolean;
    owed: number;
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
    if (ended) return punchlineOf(bill);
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

<Boards
  card={top?.card ?? chain.play.card}
  seats={[left, right]}
  {player}
  {line}
  {ended}
  {held}
  data-act={act}
  data-scene={scene}
>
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
</Boards>

<style>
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
</style>
