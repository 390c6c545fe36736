import type { Player, RoomInfo } from '../wire';
import { everyoneIn } from './everyone';

/** Everyone who has a place in the evening's standings, whether or not they are still here. */
export function whoPlayed(room: RoomInfo): Player[] {
  return everyoneIn(room).filter(({ played, wins }) => played || wins);
}
