<!-- A room, for a player, a spectator or the shared screen: its lobby, or its game. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t, withTexts } from '../i18n/index.svelte';
  import { links } from '../lobby/links.svelte';
  import { roomTitle } from '../lobby/title';
  import { announceEnd } from '../menu/announceEnd.svelte';
  import RoomMenu from '../menu/RoomMenu.svelte';
  import { count } from '../opponents/count';
  import { attend } from '../room/attend.svelte';
  import Connection from '../room/Connection.svelte';
  import { Device } from '../room/device.svelte';
  import Ended from '../room/Ended.svelte';
  import { firstDeal } from '../room/firstDeal.svelte';
  import { setDevice } from '../room/here';
  import SeatRequest from '../room/SeatRequest.svelte';
  import Table from '../table/Table.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Notice from '../ui/Notice.svelte';
  import Practice from './Practice.svelte';

  interface Props {
    code: string;
    /** Without one it watches. */
    token: string | null;
    /** The token whose seat moves to `token`. */
    from?: string;
    tv?: boolean;
  }

  const { code, token, from, tv = false }: Props = $props();

  const FIRST_HAND_MS = 3_000;
  const loadLobby = (): Promise<typeof import('../lobby/Lobby.svelte')> =>
    withTexts(import('../lobby/Lobby.svelte'), 'guide', 'packs');

  const device = untrack(() => new Device(code, token, from));
  const client = $derived(device.lead);
  const deal = firstDeal(device.lead);
  setDevice(device);
  attend(device);
  announceEnd(device);
  onDestroy(() => device.close());
  // It is asked for early, since the network may be gone later. A game on this device is dealt without it.
  $effect(() => {
    const wait = untrack(() => client.invites) ? 0 : FIRST_HAND_MS;
    const timer = setTimeout(() => loadLobby().catch(() => undefined), wait);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (client.online && client.invites) void links.refresh();
  });

  $effect(() => {
    for (const { token, state } of device.clients) if (token && state) count(code, token, state);
  });

  const room = $derived(client.state?.room);
  const view = $derived(client.state?.view);
  const asked = $derived(
    client.playing && view?.phase !== 'response' && view?.asked.some((seat) => device.at(seat)),
  );

  // A new deal closes the menu, and ends a guided hand.
  const game = $derived(room?.game);
  let menuGame: number | null = $state(null);
  let practisingIn: number | null = $state(null);
  const menuOpen = $derived(menuGame === game);
  const onmenu = (): void => void (menuGame = game ?? null);

  // The rules, opened from the menu, leave their own title behind.
  $effect(() => {
    void menuOpen;
    document.title = `${asked ? t.lobby.menu.yourMove : roomTitle(client)} · FATTO!`;
  });
</script>

{#if device.ended}
  <Ended reason={device.ended} {device} />
{:else}
  {#if !room || deal.pending}
    <Notice text={t.common.loading} />
  {:else if tv}
    <Lazy load={() => withTexts(import('../tv/Tv.svelte'), 'guide', 'tv')}>
      {#snippet children(Tv)}<Tv {device} {room} {onmenu} />{/snippet}
    </Lazy>
  {:else if view && device.table}
    {const open = $derived(device.table)}
    <Lazy load={() => withTexts(import('../passing/SharedTable.svelte'), 'sidelines')}>
      {#snippet children(SharedTable)}<SharedTable {device} {open} {onmenu} />{/snippet}
    </Lazy>
  {:else if view}
    <Table {client} {onmenu} />
  {:else if practisingIn === game && client.me}
    <Practice learner={client.me} onclose={() => (practisingIn = null)} />
  {:else}
    <Lazy load={loadLobby}>
      {#snippet children(Lobby)}<Lobby
          {device}
          {room}
          {onmenu}
          onpractise={() => (practisingIn = game ?? null)}
        />{/snippet}
    </Lazy>
  {/if}
  {#if room && menuOpen}<RoomMenu {device} {room} {tv} onclose={() => (menuGame = null)} />{/if}
  <SeatRequest {client} here={device.clients} />
  <Connection client={device.weakest} {tv} />
{/if}
