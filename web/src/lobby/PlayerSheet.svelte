<!-- One's own name and avatar or, for the host, what can be done about someone else. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import IdentityForm from '../room/IdentityForm.svelte';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { ClientMessage, Player } from '../wire';

  interface Props {
    client: RoomClient;
    player: Player;
    onclose: () => void;
  }

  const { client, player, onclose }: Props = $props();

  const words = $derived(t.lobby.players);
  const dealtIn = $derived(
    client.playing &&
      (client.state?.view?.alive[client.state.room.players.indexOf(player)] ?? false),
  );

  function send(message: ClientMessage): void {
    client.send(message);
    onclose();
  }
</script>

{#if player.id === client.me?.id}
  <Sheet title={words.edit} {onclose}>
    <IdentityForm
      action={words.save}
      initial={player}
      onsubmit={(identity) => send({ type: 'profile', ...identity })}
    />
  </Sheet>
{:else}
  <Sheet title={player.name} {onclose}>
    {#if player.bot}
      <p>{t.lobby.levels[player.bot].hint}</p>
    {:else if player.online}
      <Button tone="paper" onclick={() => send({ type: 'make_host', player: player.id })}>
        <Icon name="crown" />{words.makeHost}
      </Button>
    {/if}
    <Button tone="red" guard onclick={() => send({ type: 'remove', player: player.id })}>
      <Icon name="trash" />{words.remove}
    </Button>
    {#if dealtIn && !player.bot}<p class="hint">{words.removeHint}</p>{/if}
  </Sheet>
{/if}
