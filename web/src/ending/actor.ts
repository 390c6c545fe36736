import { playerOf } from '../room/everyone';
import { lookOf } from '../room/look';
import { shorten } from '../ui/names';
import type { Player, RoomInfo } from '../wire';

/** Someone as the ending shows them. */
export interface Actor {
  id: number;
  name: string;
  look: ReturnType<typeof lookOf>;
}

/** A night can outlast the room's memory of someone who left it. */
export function actorOf(room: RoomInfo, player: Player | undefined): Actor {
  return { id: player?.id ?? -1, name: player?.name ?? '?', look: lookOf(room, player) };
}

export function actorWithId(room: RoomInfo, id: number): Actor {
  return { ...actorOf(room, playerOf(room, id)), id };
}

/** For a sentence. */
export const called = ({ name }: Actor): string => shorten(name);
