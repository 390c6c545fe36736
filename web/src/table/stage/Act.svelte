<!-- An act or an interlude with this table's players, and what they need to know in order to answer it. -->
<script lang="ts">
  import type { Company } from '../../acts/cast';
  import type { Show } from '../../acts/performance';
  import Theatre from '../../acts/Theatre.svelte';
  import Waiting from '../../acts/Waiting.svelte';
  import { t } from '../../i18n/index.svelte';
  import { longPress } from '../../ui/longPress';
  import type { TableModel } from '../model.svelte';
  import Portrait from '../Portrait.svelte';
  import { wordEvent, wordPlay } from '../wording';
  import Known from './Known.svelte';
  import Owls from './Owls.svelte';
  import Risk from './Risk.svelte';
  import type { Roost } from './roost.svelte';

  let { table, show, roost }: { table: TableModel; show: Show; roost: Roost } = $props();

  const BRIEF_MS = 2000;
  const { view, state } = $derived(table);
  const chain = $derived('chain' in show ? show.chain : null);
  const about = $derived('about' in show ? show.about : null);
  const { card } = $derived(
    'chain' in show ? (show.chain.responses.at(-1) ?? show.chain.play) : show,
  );
  const isThree = $derived(chain ? chain.play.name && !chain.responses[0] : about === 'name');

  const player: Company['player'] = (seat) => ({
    name: table.name(seat),
    cards: view.hand_sizes[seat] ?? 0,
    onThisPhone: table.holds(seat),
  });
</script>

{#snippet portrait(seat: number)}<Portrait {table} {seat} />{/snippet}

<div class="act">
  <div class="frame">
    {#key `${about} ${show.take}`}
      {#if 'about' in show}
        <Waiting interlude={show} alive={view.alive} {player} {portrait} />
      {:else}
        <Theatre
          performance={show}
          held={state.held_by !== undefined}
          brief={state.timer ? state.timer.total_ms < BRIEF_MS : state.legal.length === 0}
          owed={view.owed}
          {player}
          {portrait}
        />
      {/if}
    {/key}
    {#if about === 'rescue'}<div class="gallery"><Owls {table} {roost} mood="gloating" /></div>{/if}
    {#if !show.ended}
      <p
        class="title"
        aria-hidden="true"
        title={t.cards[card].detail}
        {@attach longPress(() => (table.sheet = { type: 'card', card }))}
      >
        {t.cards[card].name}{#if isThree}&nbsp;×3{/if}
      </p>
      <!-- With a FATTO! out of the deck, the odds would mislead. -->
      {#if card !== 'fatto'}
        <div class="odds">
          <Risk {view} />
          <div class="known"><Known {view} /></div>
        </div>
      {/if}
      {#if chain}
        <ol class="sr-only" aria-label={t.table.chain}>
          <li>{wordPlay(chain.play, table.cast, table.client.log)}</li>
          {#each chain.responses as response, index (index)}
            <li>{wordEvent({ type: 'responded', ...response }, table.cast)}</li>
          {/each}
        </ol>
      {/if}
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
  .gallery {
    position: absolute;
    right: max(0.7em, 50% - 13.8em);
    bottom: 1.3em;
    width: 6em;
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
