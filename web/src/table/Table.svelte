<!-- The game screen: for a player or a spectator. -->
<script lang="ts">
  import type { RoomClient } from '../room/client.svelte';
  import Game from './Game.svelte';
  import type { Sharing } from './sharing';

  interface Props {
    client: RoomClient;
    sharing?: Sharing;
    /** Opens the room's menu. */
    onmenu?: () => void;
  }

  let { client, sharing, onmenu }: Props = $props();
  const game = $derived(client.state?.room.game);
</script>

{#key client}
  {#key game}<Game {client} {sharing} {onmenu} />{/key}
{/key}
