<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { Device } from '../room/device.svelte';
  import { router } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { device, onclose }: { device: Device; onclose: () => void } = $props();

  const words = $derived(t.lobby.menu);
  const several = $derived(device.clients.length > 1);
  const cost = $derived(several ? t.lobby.friends : words);

  function leave(): void {
    device.leave();
    router.go({ page: 'home' });
  }
</script>

<Sheet title={words.leave} {onclose}>
  <p>{device.lead.dealtIn ? cost.leaveGame : cost.leaveLobby}</p>
  {#if several}<p class="hint">{t.lobby.friends.onlyOne}</p>{/if}
  <Button tone="red" guard onclick={leave}>{words.leave}</Button>
  <Button tone="paper" onclick={onclose}>{words.stay}</Button>
</Sheet>
