<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import { CARD_COLOURS } from '../../art/palette';
  import { t } from '../../i18n/index.svelte';
  import type { Card } from '../../wire';
  import type { Step } from '../ask';
  import type { TableModel } from '../model.svelte';
  import Option from './Option.svelte';

  let { table, options }: { table: TableModel; options: { card: Card; step: Step }[] } = $props();

  // The rules let any card be named, but one that is not in this game would waste three BIANCHE.
  const inGame = $derived(options.filter(({ card }) => table.view.cards_in_game[card]));
</script>

<div role="group" aria-labelledby="instruction">
  {#each inGame as { card, step }, index (card)}
    <Option
      name={t.cards[card].name}
      first={index === 0}
      title={t.cards[card].line}
      data-name={card}
      onclick={() => table.take(step)}
    >
      <span style:background={CARD_COLOURS[card]}><CardArt {card} /></span>
    </Option>
  {/each}
</div>

<style>
  div {
    --picture: clamp(1.7rem, 50cqh - 2.6rem, 4.2rem);
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.3rem 0.2rem;
    font-size: min(2.8cqw, 0.9rem);
  }
  span {
    display: block;
    border-radius: 22%;
  }
</style>
