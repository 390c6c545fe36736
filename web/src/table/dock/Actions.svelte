<!-- The buttons that answer a prompt. Each prompt gets new ones, which ignore taps for a moment. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import Button from '../../ui/Button.svelte';
  import { HAND_OVER_MS, tapGuard } from '../../ui/tapGuard';
  import type { Card } from '../../wire';
  import { passOf, type Pass } from '../ask';
  import { SPLASH_MS } from '../effects/cues';
  import type { TableModel } from '../model.svelte';

  let { table }: { table: TableModel } = $props();

  const { ask } = $derived(table);
  const first = { 'data-first': true };

  /** On a shared phone `hold` is a name, whose tap uncovers a hand. */
  const holdId = $derived(table.client.me?.phone === undefined ? 'hold' : 'wait');

  /** The last window that asked this player. A Wait! that comes too late for it must not draw a card. */
  let askedIn = $state(-1);
  $effect(() => {
    if (ask.type === 'respond') askedIn = table.prompt;
  });

  /** The splash hides the warning, and a second tap on Draw must not stake the game. */
  const outlastSplash = (node: HTMLElement): (() => void) => tapGuard(node, SPLASH_MS);
</script>

{#snippet art(card: Card)}
  <span class="art"><CardArt {card} /></span>
{/snippet}

{#snippet passing(pass: Pass)}
  {#if pass === 'hold'}
    <Button
      tone="paper"
      size="large"
      guard
      {...first}
      data-do={holdId}
      onclick={() => table.hold()}
    >
      {t.table.hold}
    </Button>
  {:else if pass === 'allow'}
    <Button
      tone="ghost"
      guard
      {...first}
      data-do="allow"
      onclick={() => table.take({ type: 'allow' })}
    >
      {t.table.allow}
    </Button>
  {/if}
{/snippet}

{#snippet next()}
  {#if table.ahead?.chosen}
    <Button tone="ghost" guard data-do="undo-next" onclick={() => table.chooseAhead(null)}>
      {t.table.ahead.undo}
    </Button>
  {:else if table.ahead?.legal.some(({ type }) => type === 'draw')}
    <!-- It comes up where a card was just confirmed, so even a slow double tap must miss it. -->
    <Button guard={HAND_OVER_MS} data-do="draw-next" onclick={() => table.take({ type: 'draw' })}>
      {t.table.ahead.draw}
    </Button>
  {/if}
{/snippet}

{#key table.prompt}
  <div role="group" aria-labelledby="instruction" class={ask.type}>
    {#if ask.type === 'turn' && ask.draw}
      {const draw = $derived(ask.draw)}
      {const guard = $derived(askedIn === table.prompt - 1 ? HAND_OVER_MS : true)}
      <Button size="large" {guard} {...first} data-do="draw" onclick={() => table.take(draw)}>
        <Icon name="cards" />{t.table.draw}
      </Button>
    {:else if ask.type === 'respond'}
      {const { pass, responses } = $derived(ask)}
      {@render passing(pass)}
      {#each [...responses].reverse() as move (move.card)}
        <Button
          tone={move.card === 'stop' ? 'red' : 'blue'}
          guard
          {...pass ? {} : first}
          data-do={move.card}
          onclick={() => table.take(move)}
        >
          {#if responses.length === 1 && !table.ahead}{@render art(move.card)}{/if}{t.cards[
            move.card
          ].name}
        </Button>
      {/each}
      {#if responses.length < 2}{@render next()}{/if}
    {:else if ask.type === 'nothing'}
      {@render next()}
    {:else if ask.type === 'rescue'}
      {const { cartina, challenge } = $derived(ask)}
      {#if cartina}
        <Button tone="green" guard {...first} data-do="cartina" onclick={() => table.take(cartina)}>
          {@render art('cartina')}{t.cards.cartina.name}
        </Button>
      {/if}
      {#if challenge}
        <Button
          tone="purple"
          guard={!cartina}
          {@attach cartina && outlastSplash}
          {...first}
          aria-describedby="final-warning"
          data-do="challenge"
          onclick={() => table.take(challenge)}
        >
          <Icon name="bolt" />{t.table.challenge}
        </Button>
      {/if}
    {:else if ask.type === 'hide'}
      <Button
        size="large"
        guard
        data-do="hide"
        onclick={() => table.take({ type: 'hide', depth: table.depth })}
      >
        {t.table.hide.confirm}
      </Button>
    {:else if table.draft && !table.refused}
      {const mayHold = $derived(passOf(table.state) === 'hold')}
      {#if mayHold}{@render passing('hold')}{/if}
      {#if !mayHold || ask.type === 'target' || ask.type === 'name'}
        <span class="cancel">
          <Button tone="ghost" wide data-do="cancel" onclick={() => (table.draft = null)}>
            {t.common.cancel}
          </Button>
        </span>
      {/if}
      {#if ask.type === 'confirm'}
        {const { card, move } = $derived(ask)}
        <Button tone="green" {...first} data-do="confirm" onclick={() => table.take(move)}>
          {(move.type === 'give' ? t.table.give : t.table.play)({ card: t.cards[card].name })}
        </Button>
      {:else if ask.type === 'how_many'}
        {#each [false, true] as three (three)}
          <Button
            tone="green"
            {...first}
            data-do={three ? 'three' : 'one'}
            onclick={() => table.take({ card: 'bianca', three })}
          >
            {three ? t.table.playThree : t.table.playOne}
          </Button>
        {/each}
      {/if}
    {/if}
  </div>
{/key}

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 0.45rem;
    height: 3.5rem;
    container-type: inline-size;
  }
  div > :global(button) {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: 0.4em;
  }
  div > :global(button:is([data-do='hold'], [data-do='wait'])) {
    flex-grow: 1.4;
    font-size: min(1.45rem, 6.7cqw);
  }
  .rescue > :global([data-do='challenge'][data-guarded]) {
    filter: brightness(0.55);
  }
  .cancel {
    display: flex;
  }
  .cancel:last-child {
    flex: 1;
  }
  .art {
    flex: none;
    width: 2.2rem;
  }
</style>
