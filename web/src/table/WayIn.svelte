<!-- The shared screen's QR code: to join or, at a full table, to watch. A locked room has none. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { links } from '../lobby/links.svelte';
  import { whyClosed } from '../room/admission';
  import Qr from '../ui/Qr.svelte';
  import type { TableModel } from './model.svelte';

  let { table }: { table: TableModel } = $props();

  const closed = $derived(whyClosed(table.state.room));
  const full = $derived(closed === 'full');
  const link = $derived(links.to({ page: full ? 'watch' : 'room', code: table.client.code }));
  const label = $derived(full ? t.table.watchOnly : t.table.joinNext);
</script>

{#if link && closed !== 'locked'}
  <div>
    <Qr text={link} {label} />
    <p aria-hidden="true">{label}</p>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 6.7em minmax(0, 1fr);
    align-items: center;
    gap: 0.6em;
    text-align: left;
  }
  p {
    font: 400 0.95em/1.15 var(--font-display);
  }
</style>
