<!-- Beside a wide table: the log and, on the shared screen, the way in for latecomers. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { links } from '../lobby/links.svelte';
  import Qr from '../ui/Qr.svelte';
  import type { TableModel } from './model.svelte';
  import Log from './sheets/Log.svelte';

  let { table }: { table: TableModel } = $props();

  const open = $derived(table.tv && !table.state.room.locked);
  const link = $derived(open ? links.to({ page: 'room', code: table.client.code }) : undefined);
</script>

<div class={['side', 'well', { tv: table.tv }]}>
  <!-- A screen reader has heard all of it, and finds it again under the log's button. -->
  <div class="log" aria-hidden="true"><Log {table} most={20} /></div>
  {#if link}
    <div class="join">
      <Qr text={link} label={t.table.joinNext} />
      <p aria-hidden="true">{t.table.joinNext}</p>
    </div>
  {/if}
</div>

<style>
  .side {
    grid-area: side;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    margin: 0 1rem 1rem 0;
    padding: 0.7rem;
    font-size: 0.85rem;
    contain: size;
  }
  .tv {
    font-size: 1.05rem;
  }
  .log {
    overflow: hidden;
    mask: linear-gradient(#000 75%, transparent);
  }
  .join {
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem;
    font: 400 1rem/1.15 var(--font-display);
  }
</style>
