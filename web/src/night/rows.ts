import { MAX_PLAYERS } from '../box';
import { playerOf } from '../room/everyone';
import { scoreOf } from '../room/night';
import type { NightPoints, Player, RoomInfo } from '../wire';

export interface Row {
  player: Player;
  /** Someone who has just come has none. */
  score?: NightPoints;
  hasLeft: boolean;
}

/** Best first, and newcomers last. Those who have left keep their rows while a full table's are enough. */
export function rowsOf(room: RoomInfo): Row[] {
  const present = room.players.filter(({ gone }) => !gone);
  const scored = (room.night?.points ?? []).flatMap((score): Row[] => {
    const player = playerOf(room, score.player);
    return player ? [{ player, score, hasLeft: !present.includes(player) }] : [];
  });
  const dropped = scored
    .filter(({ hasLeft }) => hasLeft)
    .slice(Math.max(0, MAX_PLAYERS - present.length));
  const newcomers = present.filter(({ id }) => !scoreOf(room, id));
  return [
    ...scored.filter((row) => !dropped.includes(row)),
    ...newcomers.map((player) => ({ player, hasLeft: false })),
  ];
}
