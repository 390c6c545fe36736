<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { loadEnding } from '../ending/load';
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { whoPlayed } from '../room/whoPlayed';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { RoomInfo } from '../wire';

  const { client, room }: { client: RoomClient; room: RoomInfo } = $props();

  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

{#if (!room.night && whoPlayed(room).length > 1) || client.drawings.length > 0}
  <Button tone="ghost" size="small" onclick={() => (open = true)}>
    <Icon name="trophy" />{t.lobby.players.evening}
  </Button>
  {#if open}
    <Sheet title={t.lobby.players.evening} {onclose}>
      <Lazy load={loadEnding} inline>
        {#snippet children({ Evening })}<Evening {client} {room} {onclose} />{/snippet}
      </Lazy>
    </Sheet>
  {/if}
{/if}
