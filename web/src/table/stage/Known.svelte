<!-- A tab for each card that the player knows in the deck, with a drawing that is `--tab` wide. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import { CARD_COLOURS } from '../../art/palette';
  import { t } from '../../i18n/index.svelte';
  import type { View } from '../../wire';

  let { view }: { view: View } = $props();

  const known = $derived(
    view.known_deck
      .map(({ depth, card }) => `${t.table.place({ place: depth + 1 })}: ${t.cards[card].name}`)
      .join(', '),
  );
</script>

{#if known}<span class="sr-only">{t.table.known}. {known}</span>{/if}
{#each view.known_deck as { depth, card } (depth)}
  <span
    class="tab"
    title={known}
    aria-hidden="true"
    style:background={CARD_COLOURS[card]}
    data-known
  >
    <b>{depth + 1}</b><CardArt {card} />
  </span>
{/each}

<style>
  .tab {
    display: grid;
    grid-template-columns: auto var(--tab);
    align-items: center;
    padding: 1px 3px 1px 2px;
    border: 2px solid var(--ink);
    border-radius: 0.5rem 0 0 0.5rem;
  }
  b {
    padding: 0 0.2em;
    border-radius: 0.4em;
    background: var(--ink);
    font-size: 0.8em;
    font-weight: 400;
  }
</style>
