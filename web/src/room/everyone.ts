import type { Player, RoomInfo } from '../wire';

/** Those who have a seat, in its order, and then those who have left. */
export function everyoneIn({ players, departed = [] }: RoomInfo): Player[] {
  return [...players, ...departed];
}

/** Also one who has left. */
export function playerOf(room: RoomInfo, id: number): Player | undefined {
  return everyoneIn(room).find((player) => player.id === id);
}
