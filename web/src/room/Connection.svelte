<!-- Tells of a lost connection, once it has lasted long enough to matter. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Banner from '../ui/Banner.svelte';
  import type { RoomClient } from './client.svelte';

  const GRACE_MS = 1_000;
  const FIRST_GRACE_MS = 4_000;

  const { client }: { client: RoomClient } = $props();

  let lost = $state(false);

  $effect(() => {
    lost = false;
    if (client.online) return;
    const timer = setTimeout(() => (lost = true), client.state ? GRACE_MS : FIRST_GRACE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status" data-online={client.online}>
  {#if lost}<Banner
      icon="offline"
      text={client.blocked ? t.common.socketBlocked : t.common.reconnecting}
      alarm
    />{/if}
</div>
