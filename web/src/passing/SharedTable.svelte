<!-- The game on a phone that several people share: the public table, or its holder's own. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import type { Device } from '../room/device.svelte';
  import type { TableModel } from '../table/model.svelte';
  import type { Sharing } from '../table/sharing';
  import Table from '../table/Table.svelte';
  import Notice from '../ui/Notice.svelte';
  import Covered from './Covered.svelte';
  import { SharedPhone } from './phone.svelte';
  import Question from './Question.svelte';
  import SharedChallenge from './SharedChallenge.svelte';
  import Uncovered from './Uncovered.svelte';

  interface Props {
    device: Device;
    /** The device's connection without a token. */
    open: RoomClient;
    onmenu: () => void;
  }

  const { device, open, onmenu }: Props = $props();

  const phone = untrack(() => new SharedPhone(device, open));
  const client = $derived(phone.holder ?? phone.table);
  const paused = $derived(phone.table.state?.room.paused);
  const sharing: Sharing = $derived({
    voice: device.lead,
    at: (seat) => device.at(seat),
    ask: !phone.holder && phone.asked.length > 0 ? 'respond' : undefined,
    oncover: phone.holder && (() => phone.pass()),
    dock,
    challenge,
  });

  $effect.pre(() => device.speakTo(phone.holder));
  $effect(() => phone.settle());
  $effect(() => phone.keepBotsWaiting());
  $effect(() => device.settle(phone.holder !== undefined));
  $effect(() => {
    if (paused) phone.cover();
  });

  /** At once, since the system takes a picture of a page that is being left. iOS does so before it hides the page. */
  function leaveSight(): void {
    flushSync(() => phone.cover());
  }
</script>

<svelte:document onvisibilitychange={leaveSight} />
<svelte:window onpagehide={leaveSight} onblur={leaveSight} />

{#snippet dock(table: TableModel)}
  {#if table.client !== phone.table}
    <Uncovered {phone} {table} />
  {:else if phone.asked.length > 0}
    <Question {phone} {table} />
  {:else}
    <Covered {phone} {table} />
  {/if}
{/snippet}

{#snippet challenge(table: TableModel)}
  {#if table.state.challenge}
    <SharedChallenge {phone} {table} challenge={table.state.challenge} />
  {/if}
{/snippet}

{#if client.state?.view}
  <Table {client} {sharing} {onmenu} />
{:else}
  <Notice text={t.common.loading} />
{/if}
