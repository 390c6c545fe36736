<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import Toggle from '../ui/Toggle.svelte';

  const { client }: { client: RoomClient } = $props();
</script>

<Toggle
  label={t.lobby.players.lock}
  hint={t.lobby.players.lockHint}
  checked={client.state?.room.locked ?? false}
  disabled={!client.online}
  onchange={(locked) => client.send({ type: 'lock', locked })}
/>
