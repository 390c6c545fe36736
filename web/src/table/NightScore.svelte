<!-- In the top bar: the night's round, and the points of the reader or of whoever is playing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { loadNight } from '../night/load';
  import { leadersOf, scoreOf } from '../room/night';
  import Lazy from '../ui/Lazy.svelte';
  import type { NightView } from '../wire';
  import type { TableModel } from './model.svelte';
  import Portrait from './Portrait.svelte';

  const { table, night }: { table: TableModel; night: NightView } = $props();

  const GAIN_SHOWN_MS = 2_500;

  /** Once the round is over, the leader's. */
  const seat = $derived.by(() => {
    const { seat, view, room, challenge } = table.state;
    const leader = room.players.findIndex(({ id }) => id === night.points[0]?.player);
    return seat ?? (view.phase === 'over' && leader >= 0 ? leader : (challenge?.seat ?? view.turn));
  });
  const isTied = $derived(table.state.view.phase === 'over' && leadersOf(night).length > 1);
  const id = $derived(table.player(seat)?.id);
  const points = $derived(scoreOf(table.state.room, id)?.points ?? 0);
  const name = $derived(table.name(seat));
  let gain = $state(0);
  let open = $state(false);
  let before = untrack(() => ({ id, points }));

  $effect(() => {
    gain = id === before.id ? Math.max(0, points - before.points) : 0;
    before = { id, points };
    const timer = setTimeout(() => (gain = 0), GAIN_SHOWN_MS);
    return () => clearTimeout(timer);
  });
  // It is there before the first round ends, when the network may not be.
  $effect(() => void loadNight().catch(() => null));
</script>

<button type="button" aria-haspopup="dialog" data-night-score onclick={() => (open = true)}>
  <span class="sr-only">{t.points.roundInFull(night)}. {t.points.of({ name, count: points })}</span>
  <span class="round" aria-hidden="true">{t.points.round(night)}</span>
  <span class="points" aria-hidden="true">
    {#if seat !== table.state.seat && !isTied}<span class="face">
        <Portrait {table} {seat} />
      </span>{/if}
    <Icon name="star" />{points}
    {#if gain}<b>+{gain}</b>{/if}
  </span>
</button>
<span class="sr-only" aria-live="polite">{gain ? t.points.gain({ name, count: gain }) : ''}</span>

{#if open}
  <Lazy load={loadNight} inline>
    {#snippet children({ StandingsSheet })}
      <StandingsSheet state={table.state} {night} onclose={() => (open = false)} />
    {/snippet}
  </Lazy>
{/if}

<style>
  button {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: var(--bar-height);
    padding: 0 0.2em;
    border-radius: 0.8rem;
    font: 400 1rem/1.1 var(--font-display);
    white-space: nowrap;
    outline-offset: -3px;
  }
  .round {
    font-size: 0.85em;
  }
  .points {
    display: flex;
    align-items: center;
    gap: 0.15em;
    color: var(--yellow);
    font-size: 1.1em;
  }
  .points > :global(svg) {
    width: 0.85em;
  }
  .face {
    width: 1.15em;
  }
  b {
    position: absolute;
    top: 70%;
    left: 70%;
    padding: 0 0.25em;
    border: 2px solid var(--ink);
    border-radius: 0.4em;
    background: var(--green);
    color: var(--ink);
    font-size: 1.3em;
    font-weight: 400;
    rotate: -8deg;
    animation: pop 450ms var(--spring);
    pointer-events: none;
  }
  /* A television's has the width to be read from a sofa. */
  @media (min-width: 700px) {
    button {
      flex-direction: row;
      gap: 0.6em;
      font-size: max(1.1rem, var(--em, 0px) * 1.3);
    }
    .round {
      font-size: 1em;
    }
  }
  @keyframes pop {
    from {
      scale: 3;
      rotate: 20deg;
    }
  }
</style>
