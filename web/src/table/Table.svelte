<!-- The game screen: for a player, for a spectator, and with `tv` for the shared screen. -->
<script lang="ts">
  import type { RoomClient } from '../room/client.svelte';
  import Game from './Game.svelte';

  interface Props {
    client: RoomClient;
    tv?: boolean;
    /** Opens the room's menu. */
    onmenu?: () => void;
  }

  let { client, tv = false, onmenu }: Props = $props();
  const game = $derived(client.state?.room.game);
</script>

{#key client}
  {#key game}<Game {client} {tv} {onmenu} />{/key}
{/key}
