<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { router } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { client, onclose }: { client: RoomClient; onclose: () => void } = $props();

  const words = $derived(t.lobby.menu);

  function leave(): void {
    client.leave();
    router.go({ page: 'home' });
  }
</script>

<Sheet title={words.leave} {onclose}>
  <p>{client.dealtIn ? words.leaveGame : words.leaveLobby}</p>
  <Button tone="red" guard onclick={leave}>{words.leave}</Button>
  <Button tone="paper" onclick={onclose}>{words.stay}</Button>
</Sheet>
