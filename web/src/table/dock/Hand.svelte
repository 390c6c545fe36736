<!-- The player's cards as a fan. Copies of a card share one stack, so any hand fits a phone. -->
<script lang="ts">
  import CardFace from '../../art/CardFace.svelte';
  import { CARDS } from '../../art/palette';
  import { t } from '../../i18n/index.svelte';
  import { longPress } from '../../ui/longPress';
  import type { Card } from '../../wire';
  import { tapGuard } from '../../ui/tapGuard';
  import type { TableModel } from '../model.svelte';

  let { table }: { table: TableModel } = $props();

  const { usable } = $derived(table);
  const cards = $derived(table.view.hand);
  const selected = $derived(table.lifted);
  const responding = $derived(table.ask.type === 'respond');
  /** Whether a card is the only way to answer, or a response that is worth a look. */
  const beckon = $derived(
    !table.draft &&
      (responding || (table.ask.type === 'turn' ? !table.ask.draw : table.ask.type === 'give')),
  );
  const stacks = $derived(
    CARDS.map((card) => ({ card, count: cards.filter((held) => held === card).length })).filter(
      ({ count }) => count > 0,
    ),
  );
  let hovered: Card | null = $state(null);

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const slot = event.currentTarget.parentElement;
    if (event.key === 'ArrowLeft') slot?.previousElementSibling?.querySelector('button')?.focus();
    if (event.key === 'ArrowRight') slot?.nextElementSibling?.querySelector('button')?.focus();
  }

  /** In a response window one tap plays a card. */
  function guardEachWindow(node: HTMLElement): () => void {
    void table.prompt;
    return tapGuard(node);
  }
</script>

{#if hovered && cards.includes(hovered) && !selected && !table.view.chain}
  <p class="paper tip" role="tooltip"><b>{t.cards[hovered].name}</b> {t.cards[hovered].detail}</p>
{/if}
<div
  class="hand"
  role="group"
  aria-label={t.table.yourHand}
  data-anchor="hand"
  {@attach responding && guardEachWindow}
>
  <ul class="plain" style:--gaps={Math.max(stacks.length - 1, 1)}>
    {#each stacks as { card, count }, index (card)}
      {const ready = $derived(usable.includes(card))}
      <li
        class={{ selected: card === selected }}
        style:--lean={stacks.length > 1 ? (index / (stacks.length - 1) - 0.5) * 2 : 0}
        style:--index={index}
        style:--place={index - (stacks.length - 1) / 2}
      >
        <button
          type="button"
          class={{ dim: table.deciding && !table.playable.includes(card), beckon: beckon && ready }}
          aria-pressed={card === selected}
          aria-label={t.table.handCard({
            name: t.cards[card].name,
            count,
            line: t.cards[card].line,
            usable: ready,
          })}
          data-card={card}
          data-usable={ready || undefined}
          data-first={(beckon && ready && !responding) || undefined}
          onclick={() => table.tapCard(card)}
          onkeydown={step}
          onpointerenter={(event) => (hovered = event.pointerType === 'mouse' ? card : null)}
          onpointerleave={() => (hovered = null)}
          {@attach longPress(() => (table.sheet = { type: 'card', card }))}
        >
          <CardFace {card} decorative />
          {#if count > 1}<span class="count">×{count}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if cards.length === 0}<p class="hint empty">{t.table.emptyHand}</p>{/if}
</div>

<style>
  .hand {
    position: relative;
    height: var(--hand-height);
    padding: 0.75rem 0.8rem 0;
    container-type: inline-size;
  }
  ul {
    display: grid;
    justify-content: center;
  }
  /* All start in the middle, so that they slide to a new place without being measured. */
  li {
    --step: min(var(--hand-card) - 0.3rem, (100cqw - var(--hand-card)) / var(--gaps));
    grid-area: 1 / 1;
    width: var(--hand-card);
    transform: translateX(calc(var(--place) * var(--step)));
    transition: transform 200ms ease-out;
    animation: deal 300ms calc(var(--index) * 35ms) ease-out backwards;
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 0.6rem;
    rotate: calc(var(--lean) * min(4deg, var(--gaps) * 1deg));
    translate: 0 calc(var(--lean) * var(--lean) * 0.25rem);
    box-shadow: -0.15rem 0.1rem 0.3rem rgb(0 0 0 / 0.35);
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    transition:
      translate 160ms var(--spring),
      rotate 160ms,
      filter 160ms;
  }
  /* Or each change of these would restyle every line of every drawing. */
  button > :global(*) {
    --gaps: 0;
    --index: 0;
    --lean: 0;
    --place: 0;
    --step: 0;
  }
  .dim {
    filter: brightness(0.8) saturate(0.75);
    translate: 0 0.35rem;
  }
  .beckon {
    box-shadow: 0 0 0.5rem 0.25rem var(--yellow);
    animation: beckon 0.6s ease-in-out infinite alternate;
  }
  /* A lifted card stays in its layer, or it would cover the edge of its neighbour. */
  .selected button {
    rotate: 0deg;
    translate: 0 -0.75rem;
    box-shadow: 0 0 0 0.22rem var(--yellow);
    filter: none;
  }
  button:focus-visible {
    translate: 0 -0.6rem;
  }
  .count {
    position: absolute;
    top: -0.75rem;
    left: 0;
    padding: 0 0.2rem;
    border: 1.5px solid var(--cream);
    border-radius: 0.6rem;
    background: var(--ink);
    color: var(--cream);
    font: 400 0.8rem/1.1 var(--font-display);
  }
  .tip {
    position: absolute;
    bottom: calc(100% + 0.7rem);
    left: 50%;
    z-index: 5;
    width: min(30rem, 96%);
    padding: 0.5rem 0.8rem;
    font-size: 0.85rem;
    translate: -50% 0;
    pointer-events: none;
    animation: linger 500ms step-end;
  }
  .empty {
    padding-top: 2.5rem;
    text-align: center;
  }
  /* A small phone with its browser's bars: the cards sink behind the buttons to leave room above. */
  @media (orientation: portrait) and (max-height: 620px) {
    .hand {
      clip-path: inset(-2rem 0 0);
    }
  }
  @media (hover: hover) {
    li:not(.selected) button:hover {
      translate: 0 -0.4rem;
    }
  }
  @keyframes linger {
    from {
      opacity: 0;
    }
  }
  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 -2.5rem;
    }
  }
  @keyframes beckon {
    from {
      box-shadow: 0 0 0 0.1rem var(--yellow);
    }
    to {
      box-shadow: 0 0 0.6rem 0.35rem var(--yellow);
    }
  }
</style>
