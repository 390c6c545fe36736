<script lang="ts">
  import { mount, unmount } from 'svelte';
  import { on } from 'svelte/events';
  import Icon from '../art/Icon.svelte';
  import Button from '../ui/Button.svelte';
  import type { Ending, Player, View } from '../wire';
  import PictureSheet from './PictureSheet.svelte';
  import { storyOf } from './story';
  import { words } from './words';

  const { ending, view, players }: { ending: Ending; view: View; players: Player[] } = $props();

  /** The sheet stands apart from the ending, which goes as soon as the host deals again. */
  function open(): void {
    const props = { story: storyOf(ending, view, players), onclose };
    const sheet = mount(PictureSheet, { target: document.body, props });
    const stopWatching = on(window, 'hashchange', onclose);

    function onclose(): void {
      stopWatching();
      void unmount(sheet);
    }
  }
</script>

<Button tone="ghost" guard onclick={open}>
  <Icon name="share" />{words().picture.open}
</Button>
