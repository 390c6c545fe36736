import type { RoomClient } from '../room/client.svelte';
import { shorten } from '../ui/names';
import type { Player, RoomInfo, State, View } from '../wire';

/** All that a night's screens need of a table. */
export interface NightTable {
  client: RoomClient;
  /** The connection for the host's buttons. */
  voice: RoomClient;
  state: State & { view: View };
  tv: boolean;
}

/** Also one who has left. */
export function playerOf({ players, departed = [] }: RoomInfo, id: number): Player | undefined {
  return [...players, ...departed].find((player) => player.id === id);
}

/** The arguments of a sentence about `player`, who may be its reader. */
export function about(state: State, player?: Player): { who: string; you: 'who' | 'other' } {
  const you = player && player.id === state.you?.id ? 'who' : 'other';
  return { who: shorten(player?.name ?? '?'), you };
}
