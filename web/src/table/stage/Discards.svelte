<script lang="ts">
  import CardFace from '../../art/CardFace.svelte';
  import { t } from '../../i18n/index.svelte';
  import type { TableModel } from '../model.svelte';

  let { table }: { table: TableModel } = $props();

  const SHOWN = 3;
  const { discard } = $derived(table.view);
  const top = $derived(discard.at(-1));
  const cards = $derived(discard.map((card, index) => ({ card, index })).slice(-SHOWN));
</script>

<button
  type="button"
  aria-label={top
    ? t.table.discardPile({ count: discard.length, top: t.cards[top].name })
    : t.table.noDiscards}
  onclick={() => (table.sheet = { type: 'discards' })}
>
  {#if !top}{t.table.discards}{/if}
  {#each cards as { card, index }, height (index)}
    <span style:rotate="{((index * 7) % 15) - 7}deg">
      <CardFace {card} decorative buried={height < cards.length - 1} />
    </span>
  {/each}
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border: 2px dashed rgb(255 255 255 / 0.3);
    border-radius: calc(var(--pile) * 0.09);
    background: rgb(0 0 0 / 0.18);
    color: var(--mist);
    font: 400 calc(var(--pile) * 0.17) var(--font-display);
  }
  span {
    position: absolute;
    inset: -2px;
    border-radius: inherit;
    box-shadow: 0 0.15rem 0.3rem rgb(0 0 0 / 0.35);
  }
</style>
