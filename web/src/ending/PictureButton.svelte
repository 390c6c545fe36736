<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import Button from '../ui/Button.svelte';
  import type { Ending, RoomInfo, View } from '../wire';
  import { latestExhibitsOf } from './exhibits';
  import { openPicture } from './openPicture';
  import { storyOf } from './story';
  import { words } from './words';

  const {
    client,
    ending,
    view,
    room,
  }: { client: RoomClient; ending: Ending; view: View; room: RoomInfo } = $props();
</script>

<Button
  tone="ghost"
  guard
  onclick={() => openPicture(storyOf(ending, view, room), latestExhibitsOf(client))}
>
  <Icon name="share" />{words().picture.open}
</Button>
