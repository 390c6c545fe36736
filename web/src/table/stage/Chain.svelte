<!-- A played card and the responses on top of it, each marked with who played it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import CardFace from '../../art/CardFace.svelte';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import { longPress } from '../../ui/longPress';
  import type { Chain } from '../../wire';
  import { cardsOf, land } from '../effects/motion';
  import type { TableModel } from '../model.svelte';
  import Portrait from '../Portrait.svelte';
  import { wordEvent, wordPlay } from '../wording';

  let { table, chain }: { table: TableModel; chain: Chain } = $props();

  const { play, responses } = $derived(chain);
  const links = $derived([
    { ...play, words: wordPlay(play, table.cast, table.client.log) },
    ...responses.map((response) => ({
      ...response,
      words: wordEvent({ type: 'responded', ...response }, table.cast),
    })),
  ]);
</script>

<ol class="plain" aria-label={t.table.chain} style:--responses={responses.length}>
  {#each links as { seat, card, words }, index (`${index} ${seat} ${card}`)}
    <li
      class={{ spent: index === 0 && chain.outcome === 'cancelled' }}
      style:--index={index}
      style:rotate="{index === 0 ? -4 : (index % 2) * 7 - 2}deg"
      title={t.cards[card].detail}
      {@attach (node) => untrack(() => land(node, cardsOf(seat, table.state.seat), card))}
      {@attach longPress(() => (table.sheet = { type: 'card', card }))}
    >
      <CardFace {card} decorative />
      <span class="sr-only">{words}</span>
      {#if index === 0 && play.name}<span class="three" aria-hidden="true">×3</span>{/if}
      <span class="who">
        <span><Portrait {table} {seat} /></span>
        {#if responses.length === 0 && play.against !== null && play.card !== 'passa'}
          <Icon name="next" />
          <span><Portrait {table} seat={play.against} /></span>
        {/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    /* However deep, the chain fans out no further than the table's edge. */
    --spread: min(var(--fan), var(--pile) * 0.45 * var(--responses));
    position: absolute;
    inset: 0;
    z-index: 1;
  }
  li {
    position: absolute;
    top: 0;
    left: calc(
      var(--spread) * var(--index) / max(1, var(--responses)) - min(var(--gap) / 2, var(--spread))
    );
    width: 100%;
    border-radius: calc(var(--pile) * 0.09);
    box-shadow: 0 0.3rem 0.7rem rgb(0 0 0 / 0.5);
    transition: left 200ms;
  }
  li:last-child {
    box-shadow:
      0 0 0 0.18rem var(--cream),
      0 0.4rem 1rem rgb(0 0 0 / 0.6);
  }
  .spent > :global(:first-child) {
    filter: grayscale(0.9) brightness(0.8);
  }
  /* Under the card, whose words reach its bottom edge, and within the gap above the caption. */
  .who {
    position: absolute;
    top: calc(100% - 2px);
    left: 0;
    display: flex;
    align-items: center;
    padding: 1px;
    border-radius: 2rem;
    background: var(--cream);
    color: var(--ink);
    font-size: max(0.6rem, var(--pile) * 0.09);
  }
  .who span {
    width: clamp(1.15rem, var(--pile) * 0.22, var(--below) - 0.4rem);
  }
  .three {
    position: absolute;
    top: 16%;
    right: -10%;
    padding: 0 0.3em;
    border: 2px solid var(--cream);
    border-radius: 1em;
    background: var(--ink);
    font: 400 calc(var(--pile) * 0.22) var(--font-display);
  }
</style>
