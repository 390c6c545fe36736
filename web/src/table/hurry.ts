import type { Player, State } from '../wire';

/** What the host's `move_for` would do to the player who is waited for, and from when. */
export interface Hurry {
  player: Player;
  effect: 'botMoves' | 'botTries' | 'startsChallenge';
  waitMs: number;
}

export function hurryOf({ view, room, seat, challenge, move_for_in_ms }: State): Hurry | null {
  const asked = view?.asked[0];
  const player = room.players[asked ?? -1];
  // A response window closes by itself within seconds.
  if (move_for_in_ms === undefined || !player || asked === seat || view?.chain) return null;
  if (room.paused || player.bot) return null;
  // Whoever shares the host's phone is within reach of an elbow.
  if (player.phone !== undefined && player.phone === room.players[seat ?? -1]?.phone) return null;
  if (challenge && player.online)
    return { player, effect: 'startsChallenge', waitMs: move_for_in_ms };
  if (player.autopilot) return null;
  const waitMs = player.online ? move_for_in_ms : 0;
  return { player, effect: challenge ? 'botTries' : 'botMoves', waitMs };
}
