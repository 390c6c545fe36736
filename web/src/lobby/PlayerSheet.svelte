<!-- One's own name and avatar or, for the host, what can be done about someone else. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import type { Identity } from '../net';
  import type { RoomClient } from '../room/client.svelte';
  import IdentityForm from '../room/IdentityForm.svelte';
  import { typedName } from '../room/namesakes';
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

  const own = $derived({ name: typedName(player), avatar: player.avatar });
  const opened = untrack(() => own);
  const isNew = ({ name, avatar }: Identity): boolean =>
    name !== opened.name || avatar !== opened.avatar;

  // It closes when the room has taken the change, so that a refused name can be mended.
  $effect(() => {
    if (isNew(own)) onclose();
  });

  function save(identity: Identity): void {
    if (isNew(identity)) client.send({ type: 'profile', ...identity });
    else onclose();
  }

  function send(message: ClientMessage): void {
    client.send(message);
    onclose();
  }
</script>

{#if player.id === client.me?.id}
  <Sheet title={words.edit} {onclose}>
    <IdentityForm action={words.save} initial={opened} onsubmit={save} />
  </Sheet>
{:else}
  <Sheet title={player.name} {onclose}>
    {#if player.bot}
      <p>{t.lobby.levels[player.bot].hint}</p>
    {:else if player.online && client.isOwner}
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
