<!-- Asks the host whether to abandon the game. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { closeSheets } from '../ui/summons';

  const { client, onclose }: { client: RoomClient; onclose: () => void } = $props();

  const room = $derived(client.state?.room);
  const words = $derived(t.table.end);

  function end(): void {
    client.send({ type: 'end_game' });
    closeSheets();
  }

  // The game may end, or the hosting pass on, while the question is open.
  $effect(() => {
    if (!client.isHost || !client.playing) onclose();
  });
</script>

<Sheet title={words.question} {onclose}>
  <p>
    {room?.night
      ? t.points.abandon
      : room?.retry
        ? words.retry
        : room?.solo
          ? words.alone
          : words.together}
  </p>
  <Button tone="red" guard onclick={end}>{words.confirm}</Button>
  <Button tone="paper" onclick={onclose}>{words.decline}</Button>
</Sheet>
