<!-- The middle of the table: the piles, or whatever needs the room more just now. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import { tapGuard } from '../../ui/tapGuard';
  import type { TableModel } from '../model.svelte';
  import { followActs } from './acts.svelte';
  import Caption from './Caption.svelte';
  import Danger from './Danger.svelte';
  import Deck from './Deck.svelte';
  import Discards from './Discards.svelte';
  import HidePicker from './HidePicker.svelte';
  import Inspector from './Inspector.svelte';
  import NamePicker from './NamePicker.svelte';
  import Peek from './Peek.svelte';
  import TargetPicker from './TargetPicker.svelte';

  let { table }: { table: TableModel } = $props();

  const { view, ask, draft, lifted } = $derived(table);
  const asked = $derived(ask.type);
  const peeking = $derived(table.peeking && view.known_deck.length > 0 && !view.chain);
  const acts = followActs(() => table);
  const troupe = $derived(acts.current);

  function guardEachQuestion(node: HTMLElement): () => void {
    void [table.prompt, asked];
    return tapGuard(node);
  }
</script>

<div class="stage" data-anchor="stage">
  {#if ask.type === 'paused'}
    <p class="paused"><Icon name="pause" />{t.table.paused}</p>
  {:else if ask.type === 'target' || ask.type === 'name' || ask.type === 'hide'}
    <div class="paper picker" {@attach guardEachQuestion}>
      {#if ask.type === 'target'}
        <TargetPicker {table} card={ask.card} options={ask.options} />
      {:else if ask.type === 'name'}
        <NamePicker {table} options={ask.options} />
      {:else}
        <HidePicker {table} depths={ask.depths} />
      {/if}
    </div>
  {:else if lifted && !table.targeted && (draft || ask.type !== 'rescue')}
    <Inspector card={lifted} onclose={() => table.putDown()} />
  {:else if troupe?.show && !peeking && ask.type !== 'rescue'}
    <div class="centre acting">
      <troupe.Act {table} show={troupe.show} roost={troupe.roost} />
      <Caption {table} />
    </div>
  {:else if ask.type === 'rescue'}
    <Danger {table}>
      {#if troupe}<troupe.Owls {table} roost={troupe.roost} mood="gloating" />{/if}
    </Danger>
  {:else if peeking}
    <Peek known={view.known_deck} onclose={() => (table.peeking = false)} />
  {:else}
    <div class="centre">
      <div class="piles">
        <Deck {table}>
          {#if troupe}<troupe.OnDeck {table} roost={troupe.roost} />{/if}
        </Deck>
        <div class="played" data-anchor="discards">
          <Discards {table} />
        </div>
      </div>
      {#if troupe?.roost.offered}<troupe.Jinx roost={troupe.roost} />{/if}
      <Caption {table} />
    </div>
  {/if}
</div>

<style>
  .stage {
    grid-area: stage;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    margin: 0.4rem 0.5rem 0.55rem;
    container-type: size;
  }
  .picker {
    width: min(32rem, 100%);
    max-height: 100%;
    padding: 0.4rem;
    overflow-y: auto;
  }
  .centre {
    --caption: 2.9rem;
    --below: clamp(1.45rem, 9cqh, 2.4rem);
    --gap: min(7cqw, 3.5rem);
    --pile: min(32cqw, (100cqh - var(--caption) - max(1.9rem, 12cqh)) / 1.4, 10.5rem);
    position: relative;
    display: grid;
    grid-template: auto var(--caption) / minmax(0, 1fr);
    gap: var(--below);
    width: 100%;
  }
  .piles {
    display: flex;
    justify-content: center;
    gap: var(--gap);
  }
  /* With no height for both, the caption goes beside the piles, so that the cards keep their names. */
  @container (height < 10rem) {
    .centre {
      --pile: min(19cqw, (100cqh - var(--below)) / 1.4);
      grid-template: 100cqh / auto minmax(0, 14rem);
      justify-content: center;
      gap: 0;
    }
    .centre > :global([data-jinx] + *) {
      padding-bottom: 2.2rem;
    }
    .piles {
      align-self: center;
      padding: 0.3rem 1.5rem 1.1rem 2.3rem;
    }
  }
  .acting {
    grid-template: minmax(0, min(17rem, 50cqw)) minmax(var(--caption), max-content) / minmax(
        0,
        1fr
      );
    align-content: center;
    gap: 0.2rem;
    height: 100%;
  }
  .played {
    width: var(--pile);
  }
  .paused {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font: 400 min(14cqw, 28cqh) var(--font-display);
  }
</style>
