import { untrack } from 'svelte';
import type { ClientMessage, RoomInfo } from '../wire';
import { addCharacter } from './characters';
import type { RoomClient } from './client.svelte';
import { settingsFor } from './length';
import { castOf, seatIn, type Opening, type Opponents, type Seat } from './seats';
import { withChanges } from './settings';
import { keepUsual, usualSettings } from './usual';

function missingBots(bots: Opponents, room: RoomInfo): ClientMessage[] {
  const cast = castOf(bots).map(addCharacter);
  const plain: ClientMessage = { type: 'add_bot', bot: bots.level };
  const all = Array.from({ length: bots.count }, (_, place) => cast[place] ?? plain);
  return all.slice(room.players.filter(({ bot }) => bot).length);
}

function newSettings(opening: Opening, room: RoomInfo): ClientMessage[] {
  const { gathering = 'room', length, place = 'room', once } = opening;
  const usual = usualSettings(gathering, room, length);
  const placed = withChanges(usual, { options: { challenges: { place } } });
  const settings = withChanges(placed, once ?? {});
  if (!once) keepUsual(gathering, settings);
  const { rules, options } = room;
  const isNew = JSON.stringify(settings) !== JSON.stringify({ rules, options });
  return isNew ? [{ type: 'configure', ...settings }] : [];
}

/** What is still to be sent, also after a drop halfway. */
function openingMessages({ solo, opening }: Seat, room: RoomInfo): ClientMessage[] {
  if (solo === 'tutorial') return [{ type: 'start_tutorial' }];
  const bots = solo ?? opening?.bots;
  const messages = bots ? missingBots(bots, room) : [];
  if (solo?.length && solo.length !== 'full')
    messages.push({ type: 'configure', ...withChanges(room, settingsFor(solo.length)) });
  if (opening) messages.push(...newSettings(opening, room));
  return opening?.then === 'lobby' ? messages : [...messages, { type: 'start' }];
}

/** Sets a new room up. One for this device alone is dealt, and skips the lobby unless that is refused. */
export function firstDeal(client: RoomClient): { readonly pending: boolean } {
  const seat = client.token === null ? undefined : seatIn(client.code);
  let inLobby = $state(!seat?.solo && !seat?.opening);
  const pending = $derived(!inLobby && client.state?.room.game === 0);

  $effect(() => client.listen(({ type }) => (inLobby ||= type === 'refused')));
  $effect(() => {
    if (!seat || !pending || !client.online) return;
    untrack(() => {
      const messages = client.state && client.isOwner && openingMessages(seat, client.state.room);
      for (const message of messages || []) client.send(message);
    });
    if (seat.opening?.then === 'lobby') inLobby = true;
  });

  return {
    get pending(): boolean {
      return pending;
    },
  };
}
