<!-- A room on a television: the way in while people gather, and then each game as a show. -->
<script lang="ts">
  import type { Device } from '../room/device.svelte';
  import type { RoomInfo } from '../wire';
  import Gathering from './Gathering.svelte';
  import Show from './Show.svelte';

  interface Props {
    device: Device;
    room: RoomInfo;
    onmenu: () => void;
  }

  const { device, room, onmenu }: Props = $props();

  const client = $derived(device.lead);
  // A room forgets its television with the socket, and when it is loaded again.
  const unknown = $derived(client.online && !room.tv);

  $effect(() => {
    client.suspense.isTv = true;
    if (unknown) client.send({ type: 'tv' });
  });
</script>

{#if client.state?.view}
  {#key room.game}<Show {client} {onmenu} />{/key}
{:else}
  <Gathering {device} {room} {onmenu} />
{/if}
