<!-- In place of a hand, for someone who has none to play. -->
<script lang="ts">
  import { t, withTexts } from '../../i18n/index.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import type { TableModel } from '../model.svelte';
  import Reactions from '../Reactions.svelte';

  const { table }: { table: TableModel } = $props();

  const { state, client } = $derived(table);
  const role = $derived.by(() => {
    if (state.room.only_bots) return t.table.onlyBots;
    if (state.seat !== null) return t.table.youAreOut;
    return state.you ? t.table.latecomer : t.table.spectator;
  });
</script>

<div class={['watching', { out: state.calls }]}>
  <p>{role}</p>
  {#if state.calls}
    {const calls = $derived(state.calls)}
    <Lazy inline load={() => withTexts(import('../../sidelines/Calls.svelte'), 'sidelines')}>
      {#snippet children(Calls)}<Calls {client} {calls} />{/snippet}
    </Lazy>
  {/if}
  {#if state.you}<div class="reactions"><Reactions {client} /></div>{/if}
</div>

<style>
  .watching {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: 0.3rem;
    padding: 0.4rem 0.8rem;
    color: var(--mist);
    font-size: 0.9rem;
    text-align: center;
  }
  /* Choosing a player takes all of this space and no more, so the table stays as it is. */
  .out {
    min-height: 9.8rem;
    padding-block: 0;
  }
  .out:has(:global([data-choosing])) > :is(p, .reactions) {
    display: none;
  }
</style>
