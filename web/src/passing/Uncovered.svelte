<!-- The holder's own dock, with what they have not been told and the way to pass the phone on. -->
<script lang="ts">
  import CardArt from '../art/CardArt.svelte';
  import CardFace from '../art/CardFace.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import Dock from '../table/dock/Dock.svelte';
  import type { TableModel } from '../table/model.svelte';
  import { nameAt } from '../table/wording';
  import Button from '../ui/Button.svelte';
  import { handOverGuard } from './guard';
  import type { News } from './news';
  import type { SharedPhone } from './phone.svelte';

  const { phone, table }: { phone: SharedPhone; table: TableModel } = $props();

  const name = (seat: number): string => nameAt(table.cast, seat);
  const { news } = $derived(phone);
  const next = $derived(phone.wanted === table.state.seat ? null : phone.wanted);
  const doneLine = $derived.by(() => {
    if (next !== null) return t.passing.coverFirst;
    return phone.botsOpening === undefined ? undefined : t.passing.coverToStart;
  });
  /** With nothing to decide, a single card may have the middle of the table. */
  const staged = $derived.by(() => {
    const stageIsFree = !table.lifted && !table.peeking && !table.view.chain;
    return table.ask.type === 'nothing' && stageIsFree && news.length === 1 ? news[0] : undefined;
  });

  function word(item: News): string {
    const say = t.passing.news;
    const card = t.cards[item.card].name;
    if (item.type === 'drew') return say.drew({ card });
    const how = item.how === 'stolen' ? say.stolen : say.given;
    if (item.to === table.state.seat) return how.gained({ card, from: name(item.from) });
    return how.lost({ card, to: name(item.to) });
  }
</script>

{#if staged}
  <div class="staged" role="alert">
    <p class="paper" data-news>
      <span class="card"><CardFace card={staged.card} decorative /></span>
      {word(staged)}
    </p>
  </div>
{/if}
<Dock {table} {doneLine}>
  {#snippet above()}
    {#if !staged && news.length > 0}
      <div role="alert">
        <ul class="plain paper">
          {#each news as item (item)}
            <li data-news><span class="art"><CardArt card={item.card} /></span>{word(item)}</li>
          {/each}
        </ul>
      </div>
    {/if}
  {/snippet}
  {#snippet done()}
    <Button
      size="large"
      data-do="cover"
      data-first
      onclick={() => phone.pass()}
      {@attach handOverGuard}
    >
      <Icon name="lock" />{next === null ? t.passing.cover : t.passing.passTo({ name: name(next) })}
    </Button>
  {/snippet}
</Dock>

<style>
  .staged {
    grid-area: stage;
    z-index: 2;
    display: grid;
    place-items: center;
    margin: 0.1rem 0.5rem 0.7rem;
    container-type: size;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    width: min(100%, 32rem);
    height: 100%;
    padding: 0.5rem 1rem;
    font: 400 clamp(1.05rem, min(7cqw, 16cqh), 2rem) / 1.1 var(--font-display);
    overflow-wrap: anywhere;
  }
  .card {
    flex: none;
    width: min(36cqw, (100cqh - 1.8rem) / 1.4, 12rem);
    rotate: -4deg;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.7rem;
    margin: 0.1rem 0.6rem 0;
    padding: 0.1rem 0.4rem;
    border-width: 2px;
    box-shadow: none;
    font-size: 0.85rem;
    font-weight: 700;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .art {
    flex: none;
    width: 1.5rem;
  }
</style>
