<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Button from '../ui/Button.svelte';
  import type { Ending, Player, View } from '../wire';
  import PictureSheet from './PictureSheet.svelte';
  import { storyOf, type Story } from './story';
  import { words } from './words';

  const { ending, view, players }: { ending: Ending; view: View; players: Player[] } = $props();

  let shown: Story | undefined = $state.raw();
</script>

<Button tone="ghost" guard onclick={() => (shown = storyOf(ending, view, players))}>
  <Icon name="share" />{words().picture.open}
</Button>
{#if shown}<PictureSheet story={shown} onclose={() => (shown = undefined)} />{/if}
