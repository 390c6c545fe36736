<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { loadEnding } from '../ending/load';
  import { t } from '../i18n/index.svelte';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { RoomInfo } from '../wire';

  const { room }: { room: RoomInfo } = $props();

  const players = $derived(room.players.filter(({ played, wins }) => played || wins));
  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

{#if players.length > 1}
  <Button tone="ghost" size="small" onclick={() => (open = true)}>
    <Icon name="trophy" />{t.lobby.players.evening}
  </Button>
  {#if open}
    <Sheet title={t.lobby.players.evening} {onclose}>
      <Lazy load={loadEnding} inline>
        {#snippet children({ Evening })}<Evening {players} {onclose} />{/snippet}
      </Lazy>
    </Sheet>
  {/if}
{/if}
