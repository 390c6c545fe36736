<!-- The lobby's players, with the host's tools for filling and ordering the seats. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import type { Device } from '../room/device.svelte';
  import { MAX_PLAYERS } from '../box';
  import Button from '../ui/Button.svelte';
  import type { RoomInfo } from '../wire';
  import AddBots from './AddBots.svelte';
  import AddFriend from './AddFriend.svelte';
  import EveningButton from './EveningButton.svelte';
  import NightSoFar from './NightSoFar.svelte';
  import Roster from './Roster.svelte';
  import SeatOrder from './SeatOrder.svelte';

  const { device, room }: { device: Device; room: RoomInfo } = $props();

  const client = $derived(device.lead);
  const words = $derived(t.lobby.players);
  const count = $derived(room.players.length);
  let ordering = $state(false);
</script>

<section class="well stack">
  <header>
    <h2 aria-live="polite" aria-atomic="true">{words.title} <span>{count}/{MAX_PLAYERS}</span></h2>
    {#if client.isHost && count > 2}
      <Button tone="ghost" size="small" onclick={() => (ordering = true)}>
        <Icon name="shuffle" />{words.reorder}
      </Button>
    {/if}
  </header>
  {#if room.night}<NightSoFar {room} night={room.night} you={client.me?.id} />{/if}
  <div class={{ crowded: count > 4 }}><Roster {device} places={4} /></div>
  <EveningButton {client} {room} />
  <div class="add">
    {#if client.me}<AddFriend {device} {room} />{/if}
    {#if client.isHost}<AddBots {client} {room} />{/if}
  </div>
</section>

{#if ordering && client.isHost}<SeatOrder {client} onclose={() => (ordering = false)} />{/if}

<style>
  section {
    container-type: inline-size;
    gap: 0.45rem;
    padding: 0.1rem 0.6rem 0.6rem;
    border-radius: calc(var(--radius) * 1.3);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.5rem;
    margin-bottom: -0.5rem;
  }
  h2 {
    font-size: 1.3rem;
  }
  h2 span {
    color: var(--yellow);
  }
  div {
    --columns: 4;
    font-size: 0.9rem;
  }
  @container (max-width: 18.5rem) {
    div {
      font-size: 0.85rem;
    }
  }
  @container (min-width: 23rem) {
    .crowded {
      --columns: 5;
      font-size: 0.85rem;
    }
  }
  .add {
    display: flex;
    gap: 0.4rem;
  }
  .add:not(:has(:global(button))) {
    display: none;
  }
  .add > :global(button) {
    flex: auto;
  }
</style>
