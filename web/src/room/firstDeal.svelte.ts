import { untrack } from 'svelte';
import type { ClientMessage, RoomInfo } from '../wire';
import type { RoomClient } from './client.svelte';
import { seatIn, type Solo } from './seats';

/** What is still to be sent, also after a reload halfway. */
function openingMessages(solo: Solo, room: RoomInfo): ClientMessage[] {
  if (solo === 'tutorial') return [{ type: 'start_tutorial' }];
  const length = solo.count + 1 - room.players.length;
  const bots = Array.from({ length }, (): ClientMessage => ({ type: 'add_bot', bot: solo.level }));
  return [...bots, { type: 'start' }];
}

/** Deals in a room made for one, which skips the lobby unless the deal is refused. */
export function firstDeal(client: RoomClient): { readonly pending: boolean } {
  const solo = client.token === null ? undefined : seatIn(client.code)?.solo;
  let refused = $state(false);
  const pending = $derived(solo !== undefined && !refused && client.state?.room.game === 0);

  $effect(() => client.listen(({ type }) => (refused ||= type === 'refused')));
  $effect(() => {
    if (!solo || !pending || !client.online) return;
    const messages = untrack(() => client.state && openingMessages(solo, client.state.room));
    for (const message of messages ?? []) client.send(message);
  });

  return {
    get pending(): boolean {
      return pending;
    },
  };
}
