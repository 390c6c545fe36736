<!-- The deck, with the risk on its top card and tabs for the cards that the player knows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardBack from '../../art/CardBack.svelte';
  import { t } from '../../i18n/index.svelte';
  import { tapGuard } from '../../ui/tapGuard';
  import type { TableModel } from '../model.svelte';
  import Known from './Known.svelte';
  import Risk from './Risk.svelte';

  let { table, children }: { table: TableModel; children: Snippet } = $props();

  const { view, ask } = $derived(table);
  const draw = $derived(ask.type === 'turn' ? ask.draw : undefined);

  function guardEachPrompt(node: HTMLElement): () => void {
    void table.prompt;
    return tapGuard(node);
  }
</script>

<div class="deck" data-anchor="deck" style:--height={Math.min(view.deck_size, 30) / 30}>
  <button
    type="button"
    class={['pile', { empty: view.deck_size === 0 }]}
    disabled={!draw}
    aria-label={t.table.deck({ count: view.deck_size })}
    onclick={() => draw && table.take(draw)}
    {@attach guardEachPrompt}
  >
    <CardBack />
    <span class="size">{view.deck_size}</span>
  </button>
  {@render children()}
  <div class="risk"><Risk {view} /></div>
  {#if view.known_deck.length > 0}
    <button type="button" class="known" onclick={() => (table.peeking = true)}>
      <Known {view} />
    </button>
  {/if}
</div>

<style>
  .deck {
    position: relative;
    width: var(--pile);
    isolation: isolate;
    font: 400 max(0.85rem, var(--pile) * 0.13) / 1.15 var(--font-display);
  }
  .pile {
    --edge: calc(var(--height) * var(--pile) * 0.07);
    position: relative;
    display: block;
    width: 100%;
    border-radius: calc(var(--pile) * 0.09);
    box-shadow:
      0 calc(var(--edge) * 0.45) 0 -1px var(--paper),
      0 calc(var(--edge) * 0.55) 0 -1px #a8987a,
      0 var(--edge) 0 -1px var(--paper),
      0 calc(var(--edge) + 1px) 0 1px var(--ink),
      0 calc(var(--edge) + 0.3rem) 0.5rem rgb(0 0 0 / 0.4);
    transition: translate 150ms;
  }
  .pile:disabled {
    cursor: default;
  }
  .pile:enabled:hover {
    translate: 0 -0.2rem;
  }
  .empty {
    opacity: 0.3;
  }
  .size {
    position: absolute;
    top: -0.35em;
    right: -0.5em;
    z-index: 1;
    min-width: 1.8em;
    padding: 0.15em 0.3em;
    border: 2px solid var(--cream);
    border-radius: 1em;
    background: var(--ink);
  }
  .risk {
    position: absolute;
    top: calc(100% - 0.5em);
    left: 50%;
    translate: -50% 0;
  }
  .known {
    --tab: calc(var(--pile) * 0.24);
    position: absolute;
    top: 0;
    right: calc(100% - 2px);
    z-index: -1;
    display: grid;
    gap: 2px;
    min-width: 1.6rem;
    padding-top: 3%;
  }
</style>
