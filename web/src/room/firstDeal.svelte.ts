import { untrack } from 'svelte';
import type { ClientMessage, RoomInfo } from '../wire';
import type { RoomClient } from './client.svelte';
import { seatIn, type Opponents, type Seat } from './seats';

function missingBots({ level, count }: Opponents, room: RoomInfo): ClientMessage[] {
  const length = count - room.players.filter(({ bot }) => bot).length;
  return Array.from({ length }, () => ({ type: 'add_bot', bot: level }));
}

/** What is still to be sent, also after a drop halfway. */
function openingMessages({ solo, opening }: Seat, room: RoomInfo): ClientMessage[] {
  if (solo === 'tutorial') return [{ type: 'start_tutorial' }];
  const bots = solo ?? opening?.bots;
  const messages = bots ? missingBots(bots, room) : [];
  if (opening?.quickDeck) {
    messages.push({ type: 'configure', rules: { ...room.rules, quick_deck: true } });
  }
  return opening?.then === 'lobby' ? messages : [...messages, { type: 'start' }];
}

/** Deals in a room made for this device alone, which skips the lobby unless the deal is refused. */
export function firstDeal(client: RoomClient): { readonly pending: boolean } {
  const seat = client.token === null ? undefined : seatIn(client.code);
  let inLobby = $state(!seat?.solo && !seat?.opening);
  const pending = $derived(!inLobby && client.state?.room.game === 0);

  $effect(() => client.listen(({ type }) => (inLobby ||= type === 'refused')));
  $effect(() => {
    if (!seat || !pending || !client.online) return;
    const messages = untrack(() => client.state && openingMessages(seat, client.state.room));
    for (const message of messages ?? []) client.send(message);
    if (seat.opening?.then === 'lobby') inLobby = true;
  });

  return {
    get pending(): boolean {
      return pending;
    },
  };
}
