<!-- The evening between games, when the last ending has been cleared away. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import Button from '../ui/Button.svelte';
  import type { RoomInfo } from '../wire';
  import { exhibitsOf } from './exhibits';
  import Gallery from './Gallery.svelte';
  import { openPicture } from './openPicture';
  import Standings from './Standings.svelte';
  import { storyOfEvening } from './story';
  import { words } from './words';

  const { client, room, onclose }: { client: RoomClient; room: RoomInfo; onclose: () => void } =
    $props();

  function showPicture(): void {
    openPicture(storyOfEvening(room), exhibitsOf(client));
    onclose();
  }
</script>

<!-- A night has its own table, by other points. -->
{#if !room.night}<Standings {room} />{/if}
<Gallery {client} />
{#if !room.night}
  <Button guard onclick={showPicture}><Icon name="share" />{words().picture.open}</Button>
{/if}
