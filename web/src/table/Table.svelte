<!-- The game screen: for a player, for a spectator, and with `tv` for the shared screen. -->
<script lang="ts">
  import type { RoomClient } from '../room/client.svelte';
  import Game from './Game.svelte';
  import type { Sharing } from './sharing';

  interface Props {
    client: RoomClient;
    tv?: boolean;
    sharing?: Sharing;
    /** Opens the room's menu. */
    onmenu?: () => void;
  }

  let { client, tv = false, sharing, onmenu }: Props = $props();
  const game = $derived(client.state?.room.game);
</script>

{#key client}
  {#key game}<Game {client} {tv} {sharing} {onmenu} />{/key}
{/key}
