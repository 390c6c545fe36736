<!-- A played card's act with this table's players, and what they need to know in order to answer it. -->
<script lang="ts">
  import type { Performance } from '../../acts/performance';
  import Theatre from '../../acts/Theatre.svelte';
  import { t } from '../../i18n/index.svelte';
  import { longPress } from '../../ui/longPress';
  import type { TableModel } from '../model.svelte';
  import Portrait from '../Portrait.svelte';
  import { wordEvent, wordPlay } from '../wording';
  import Known from './Known.svelte';
  import Risk from './Risk.svelte';

  let { table, performance }: { table: TableModel; performance: Performance } = $props();

  const BRIEF_MS = 2000;
  const { view, state } = $derived(table);
  const { play, responses } = $derived(performance.chain);
  const { card } = $derived(responses.at(-1) ?? play);
</script>

<div class="act">
  <div class="frame">
    {#key performance.take}
      <Theatre
        {performance}
        held={state.held_by !== undefined}
        brief={state.timer ? state.timer.total_ms < BRIEF_MS : state.legal.length === 0}
        owed={view.owed}
        player={(seat) => ({
          name: table.name(seat),
          cards: view.hand_sizes[seat] ?? 0,
          onThisPhone: table.holds(seat),
        })}
      >
        {#snippet portrait(seat)}<Portrait {table} {seat} />{/snippet}
      </Theatre>
    {/key}
    {#if !performance.ended}
      <p
        class="title"
        aria-hidden="true"
        title={t.cards[card].detail}
        {@attach longPress(() => (table.sheet = { type: 'card', card }))}
      >
        {t.cards[card].name}{#if play.name && responses.length === 0}&nbsp;×3{/if}
      </p>
      <div class="odds">
        <Risk {view} />
        <div class="known"><Known {view} /></div>
      </div>
      <ol class="sr-only" aria-label={t.table.chain}>
        <li>{wordPlay(play, table.cast, table.client.log)}</li>
        {#each responses as response, index (index)}
          <li>{wordEvent({ type: 'responded', ...response }, table.cast)}</li>
        {/each}
      </ol>
    {/if}
  </div>
</div>

<style>
  .act {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .frame {
    --unit: min(100cqw / 24.4, 10cqh);
    position: relative;
    width: min(100%, 36em);
    height: min(100%, 12em);
    font: 400 var(--unit) / 1 var(--font-display);
    animation: open 150ms ease-out;
  }
  .title {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0.25em 0.45em 0.3em;
    border-radius: 0.95em 0 0.7em;
    background: var(--ink);
    font-size: max(0.7rem, 1.05em);
  }
  .odds {
    position: absolute;
    top: 0.35em;
    right: 0.35em;
    display: grid;
    justify-items: end;
    gap: 0.55em;
    font-size: max(0.6rem, 0.85em);
  }
  .known {
    --tab: 1.1em;
    display: flex;
  }
  @keyframes open {
    from {
      scale: 0.9;
    }
  }
</style>
