<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import Table from '../table/Table.svelte';
  import Notice from '../ui/Notice.svelte';
  import { RoomClient } from './client.svelte';
  import { attend } from './attend.svelte';

  const {
    code,
    token,
    tv = false,
  }: { code: string; token: string | null; tv?: boolean } = $props();

  const client = untrack(() => new RoomClient(code, token));
  attend(client);
  onDestroy(() => client.close());
</script>

{#if client.state?.view}
  <Table {client} {tv} onmenu={() => undefined} />
{:else}
  <Notice text={t.common.loading} />
{/if}
<div role="status" data-online={client.online}></div>
