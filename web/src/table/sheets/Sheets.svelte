<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import EndGame from '../../menu/EndGame.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { TableModel } from '../model.svelte';
  import CardSheet from './CardSheet.svelte';
  import DiscardList from './DiscardList.svelte';
  import Log from './Log.svelte';
  import PlayerList from './PlayerList.svelte';

  let { table }: { table: TableModel } = $props();

  const { sheet } = $derived(table);
  const onclose = (): void => void (table.sheet = null);
</script>

{#if sheet?.type === 'card'}
  <CardSheet card={sheet.card} {onclose} />
{:else if sheet?.type === 'end'}
  <EndGame client={table.voice} {onclose} />
{:else if sheet}
  <Sheet title={t.table[sheet.type]} {onclose}>
    {#if sheet.type === 'log'}
      <Log {table} />
    {:else if sheet.type === 'discards'}
      <DiscardList view={table.view} />
    {:else}
      <PlayerList {table} />
    {/if}
  </Sheet>
{/if}
