<script lang="ts">
  import type { RoomClient } from '../room/client.svelte';
  import { configure } from '../room/configure';
  import { isExactly, lengthOf, settingsFor } from '../room/length';
  import LengthChoice from '../room/LengthChoice.svelte';
  import type { RoomInfo } from '../wire';

  interface Props {
    client: RoomClient;
    room: RoomInfo;
    unlabelled?: boolean;
  }

  const { client, room, unlabelled }: Props = $props();
</script>

<LengthChoice
  value={lengthOf(room)}
  inexact={!isExactly(room)}
  mode={room.rules.mode}
  players={room.players.length}
  disabled={!client.isHost || !client.online}
  {unlabelled}
  onchange={(length) => configure(client, settingsFor(length))}
/>
