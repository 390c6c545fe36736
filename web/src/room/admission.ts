import type { RoomInfo } from '../wire';

/** Why nobody new can take a seat, if that is so. */
export function whyClosed(room: RoomInfo): 'locked' | 'full' | null {
  if (room.locked) return 'locked';
  return room.full ? 'full' : null;
}
