<!-- Whose turn it is, the cards on the table, and the risk of the next draw. -->
<script lang="ts">
  import CardBack from '../art/CardBack.svelte';
  import ChallengeBack from '../art/ChallengeBack.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import type { TableModel } from '../table/model.svelte';
  import { followActs } from '../table/stage/acts.svelte';
  import Discards from '../table/stage/Discards.svelte';
  import Gauge from './Gauge.svelte';
  import Star from './Star.svelte';
  import { words } from './words';

  let { table }: { table: TableModel } = $props();

  const { view, state } = $derived(table);
  const turn = $derived(view.turn);
  const direction = $derived(state.room.rules.direction);
  const acts = followActs(() => table);
  const troupe = $derived(state.room.paused ? undefined : acts.current);
</script>

<div class="stage" data-anchor="stage">
  {#if !troupe?.show && state.room.rules.no_deck !== 'cardboard'}
    {#key turn}
      <div class="turn" data-turn={turn}>
        <Star {table} seat={turn}>
          <span role="img" aria-label={t.table.direction[direction]}>
            <Icon name={direction} />
          </span>
          {words().turnOf}
        </Star>
        {#if view.owed > 1}<span class="owed">{t.table.owed({ count: view.owed })}</span>{/if}
      </div>
    {/key}
  {/if}
  {#if state.room.paused}
    <p class="paused"><Icon name="pause" />{t.table.paused}</p>
  {:else if troupe?.show}
    <div class="act"><troupe.Act {table} show={troupe.show} roost={troupe.roost} /></div>
  {:else if state.room.rules.no_deck}
    <div class="next"><ChallengeBack /></div>
  {:else}
    <div class="piles">
      <div class="pile" data-anchor="deck">
        <div class="deck" role="img" aria-label={t.table.deck({ count: view.deck_size })}>
          <CardBack /><b>{view.deck_size}</b>
        </div>
        {#if troupe}<troupe.OnDeck {table} roost={troupe.roost} />{/if}
      </div>
      <div class="pile" data-anchor="discards">
        <Discards {table} />
      </div>
    </div>
    {#if view.risk}
      <Gauge risk={view.risk} />
    {/if}
  {/if}
</div>

<style>
  .stage {
    --pile: calc(var(--em) * 6.9);
    --gap: calc(var(--em) * 1.6);
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    padding: 0 1em;
  }
  .act {
    width: 100%;
    height: 100%;
    padding: 0.2em 1em 0.5em;
  }
  .turn {
    position: relative;
    animation: enter 400ms var(--spring);
  }
  [role='img']:not(.deck) {
    font-size: 0.7em;
  }
  .owed {
    position: absolute;
    top: 0.3em;
    right: 0;
    padding: 0.1em 0.45em;
    border: 0.1em solid var(--ink);
    border-radius: 1em;
    background: #fa58a8;
    color: var(--ink);
    font: 400 1.2em var(--font-display);
    rotate: 9deg;
  }
  .piles {
    display: flex;
    gap: var(--gap);
    padding: 0 2em 0.8em 0;
  }
  .pile {
    --spill: 12%;
    position: relative;
    width: var(--pile);
  }
  .deck {
    border-radius: 0.62em;
    box-shadow:
      0 0.2em 0 -1px var(--paper),
      0 0.26em 0 -1px #a8987a,
      0 0.46em 0 -1px var(--paper),
      0 0.5em 0 1px var(--ink),
      0 0.8em 0.6em #0007;
  }
  b {
    position: absolute;
    top: -0.5em;
    left: -0.5em;
    z-index: 1;
    min-width: 1.8em;
    border: 0.08em solid var(--cream);
    border-radius: 1em;
    background: var(--ink);
    font: 400 1.3em/1.35 var(--font-display);
    text-align: center;
  }
  .next {
    width: 9em;
    rotate: 6deg;
  }
  .paused {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font: 400 4.5em var(--font-display);
  }
  @media (orientation: portrait) {
    .stage {
      flex-wrap: wrap;
      align-content: space-evenly;
    }
    .piles {
      order: 1;
    }
  }
  @keyframes enter {
    from {
      scale: 0.6;
    }
  }
</style>
