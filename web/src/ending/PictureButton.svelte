<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Button from '../ui/Button.svelte';
  import type { Ending, Player, View } from '../wire';
  import { openPicture } from './openPicture';
  import { storyOf } from './story';
  import { words } from './words';

  const { ending, view, players }: { ending: Ending; view: View; players: Player[] } = $props();
</script>

<Button tone="ghost" guard onclick={() => openPicture(storyOf(ending, view, players))}>
  <Icon name="share" />{words().picture.open}
</Button>
