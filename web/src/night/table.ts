import type { RoomClient } from '../room/client.svelte';
import { shorten } from '../ui/names';
import type { Player, State, View } from '../wire';

/** All that a night's screens need of a table. */
export interface NightTable {
  client: RoomClient;
  /** The connection for the host's buttons. */
  voice: RoomClient;
  state: State & { view: View };
  tv: boolean;
}

/** The arguments of a sentence about `player`, who may be its reader. */
export function about(state: State, player?: Player): { who: string; you: 'who' | 'other' } {
  const you = player && player.id === state.you?.id ? 'who' : 'other';
  return { who: shorten(player?.name ?? '?'), you };
}
