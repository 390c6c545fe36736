<!-- The name and avatar of someone on this phone or, for the host, what can be done about someone else. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import ChallengePrefs from '../challenges/ChallengePrefs.svelte';
  import { t } from '../i18n/index.svelte';
  import type { Identity } from '../net';
  import type { Device } from '../room/device.svelte';
  import IdentityForm from '../room/IdentityForm.svelte';
  import { wordMove } from '../room/moves.svelte';
  import { typedName } from '../room/namesakes';
  import { isFriend, nameFriend } from '../room/prefs.svelte';
  import SeatLanguage from '../room/SeatLanguage.svelte';
  import Button from '../ui/Button.svelte';
  import Fold from '../ui/Fold.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { ClientMessage, Player } from '../wire';
  import MoveSeat from './MoveSeat.svelte';

  interface Props {
    device: Device;
    player: Player;
    /** Given if their seat can be brought onto this phone. */
    ontakein?: () => void;
    onclose: () => void;
  }

  const { device, player, ontakein, onclose }: Props = $props();

  const client = $derived(device.lead);
  /** Their own connection, if they are on this phone. */
  const theirs = $derived(device.clients.find(({ me }) => me?.id === player.id));
  const words = $derived(t.lobby.players);
  const dealtIn = $derived(
    client.playing &&
      (client.state?.view?.alive[client.state.room.players.indexOf(player)] ?? false),
  );

  const lastMove = $derived(wordMove(player, client.state?.room.players ?? []));
  let moving = $state(false);

  const own = $derived({ name: typedName(player), avatar: player.avatar });
  const opened = untrack(() => own);
  const isNew = ({ name, avatar }: Identity): boolean =>
    name !== opened.name || avatar !== opened.avatar;

  // What it offered for someone on this phone must not turn into the host's buttons under a finger.
  const wasHere = untrack(() => Boolean(theirs));
  $effect(() => {
    if (wasHere && !theirs) onclose();
  });

  // It closes when the room has taken the change, so that a refused name can be mended.
  $effect(() => {
    if (!isNew(own)) return;
    const token = theirs?.token;
    untrack(() => token && isFriend(token) && nameFriend(token, own.name));
    onclose();
  });

  function save(identity: Identity): void {
    if (isNew(identity)) theirs?.send({ type: 'profile', ...identity });
    else onclose();
  }

  function send(message: ClientMessage): void {
    client.send(message);
    onclose();
  }
</script>

{#snippet removal(onclick: () => void)}
  {#if client.isHost && player.own_cards}
    <Button tone="paper" guard onclick={() => send({ type: 'clear_cards', player: player.id })}>
      <Icon name="cards" />{t.ownCards.clear({ count: player.own_cards })}
    </Button>
  {/if}
  <Button tone="red" guard {onclick}><Icon name="trash" />{words.remove}</Button>
  {#if dealtIn && !player.bot}<p class="hint">{words.removeHint}</p>{/if}
  {#if !theirs && player.id === client.owner?.id}
    <p class="hint">{words.removeOwnerHint({ name: player.name })}</p>
  {/if}
{/snippet}

{#snippet trace()}
  {#if lastMove}<p class="hint">{lastMove}</p>{/if}
{/snippet}

{#if theirs && device.clients.length > 1}
  <Sheet title={player.name} {onclose}>
    {@render trace()}
    <IdentityForm action={words.save} label={words.name} initial={opened} onsubmit={save} />
    <SeatLanguage client={theirs} />
    <Fold title={t.challenges.prefs.title} icon="bolt">
      <ChallengePrefs token={theirs.token} />
    </Fold>
    {#if client.invites}
      <Button tone="paper" onclick={() => (moving = true)}>
        <Icon name="phone" />{t.lobby.menu.moveSeat}
      </Button>
    {/if}
    {@render removal(() => device.leave(theirs))}
  </Sheet>
  {#if moving && theirs.token}
    <MoveSeat code={device.code} token={theirs.token} onclose={() => (moving = false)} />
  {/if}
{:else if theirs}
  <Sheet title={words.edit} {onclose}>
    {@render trace()}
    <IdentityForm action={words.save} initial={opened} onsubmit={save} />
  </Sheet>
{:else}
  <Sheet title={player.name} {onclose}>
    {@render trace()}
    {#if player.character}
      <p>{t.opponents.habits[player.character]}</p>
    {:else if player.bot}
      <p>{t.lobby.levels[player.bot].hint}</p>
    {:else if ontakein}
      <Button tone="paper" onclick={ontakein}><Icon name="phone" />{t.lobby.friends.takeIn}</Button>
    {:else if player.online && client.isOwner}
      <Button tone="paper" onclick={() => send({ type: 'make_host', player: player.id })}>
        <Icon name="crown" />{words.makeHost}
      </Button>
    {/if}
    {@render removal(() => send({ type: 'remove', player: player.id }))}
  </Sheet>
{/if}
