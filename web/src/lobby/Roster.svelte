<!-- Everyone in the room, by seat. A tile opens what this viewer may do about that player. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { MAX_PLAYERS } from '../box';
  import type { State } from '../wire';
  import PlayerSheet from './PlayerSheet.svelte';
  import PlayerTile from './PlayerTile.svelte';

  interface Props {
    client: RoomClient;
    /** Draws free seats until there are at least this many places, in whole rows. */
    places?: number;
  }

  const COLUMNS = 3;

  const { client, places = 0 }: Props = $props();

  const shown = $derived(client.state as State);
  const players = $derived(shown.room.players);
  const wanted = $derived(
    places && Math.ceil(Math.max(places, players.length) / COLUMNS) * COLUMNS,
  );
  const free = $derived(Math.max(0, Math.min(wanted, MAX_PLAYERS) - players.length));
  let openId: number | null = $state(null);
  const open = $derived(players.find(({ id }) => id === openId));
</script>

<ul class="plain" aria-label={t.lobby.players.title} style:--columns={COLUMNS}>
  {#each players as player (player.id)}
    <li>
      {#if (client.isHost && !player.gone) || player.id === client.me?.id}
        <button type="button" aria-haspopup="dialog" onclick={() => (openId = player.id)}>
          <PlayerTile {player} state={shown} />
        </button>
      {:else}
        <PlayerTile {player} state={shown} />
      {/if}
    </li>
  {/each}
  {#each { length: free }, index (index)}
    <li class="free" aria-hidden="true"><span></span>{t.lobby.players.free}</li>
  {/each}
</ul>

{#if open}<PlayerSheet {client} player={open} onclose={() => (openId = null)} />{/if}

<style>
  ul {
    --portrait: 3.6em;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.8em 0.4em;
    padding-top: 0.4em;
    text-align: center;
  }
  li:not(.free) {
    animation: arrive 350ms var(--spring);
  }
  button {
    width: 100%;
    border-radius: var(--radius);
    vertical-align: top;
  }
  .free {
    color: var(--text-soft);
    font: 400 1em/1.15 var(--font-display);
  }
  .free span {
    display: block;
    width: var(--portrait);
    aspect-ratio: 1;
    margin: 0 auto 0.55em;
    border: 0.18em dashed;
    border-radius: 50%;
    opacity: 0.45;
  }
  @keyframes arrive {
    from {
      scale: 0.3;
    }
  }
</style>
