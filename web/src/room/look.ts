import type { Player, RoomInfo } from '../wire';
import { scoreOf } from './night';

interface Look {
  avatar: number | 'robot';
  character?: string;
  marks?: number;
}

/** What an `Avatar` takes to draw a player. Everyone begins a night with a fresh face. */
export function lookOf(room: RoomInfo | undefined, player: Player | undefined): Look {
  if (!player) return { avatar: 'robot' };
  const { id, avatar, character } = player;
  const tally = room?.night ? scoreOf(room, id) : player;
  return { avatar, character, marks: tally?.marks };
}
