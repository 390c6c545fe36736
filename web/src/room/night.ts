// What every screen says of a night. The screens that only a night has are in `night/`.
import { t } from '../i18n/index.svelte';
import { ROADBLOCK_POINTS } from '../limits';
import type { NightView, NightPoints, RoomInfo } from '../wire';

/** Nobody has one before their first round. */
export function scoreOf({ night }: RoomInfo, id?: number): NightPoints | undefined {
  return night?.points.find(({ player }) => player === id);
}

/** The ids of those in first place, which equals share. */
export const leadersOf = ({ points }: NightView): number[] =>
  points.filter(({ place }) => place === 1).map(({ player }) => player);

/** A night has begun, and has rounds or a roadblock to come. */
export const isNightOn = ({ night }: RoomInfo): boolean =>
  night !== undefined && night.stage !== 'over';

/** A round is over, and the night is not. */
export function isInterval({ night }: RoomInfo): boolean {
  return night?.stage === 'roadblock' || night?.stage === 'between';
}

/** Before the first deal it goes by who is here: a point for each opponent. */
export function wordScale({ night, players }: RoomInfo): string {
  const worth = night?.worth ?? Math.max(players.length - 1, 1);
  // The joiner keeps them on one line.
  return t.points.scale({ worth, podium: ROADBLOCK_POINTS.join('-\u2060') });
}

/** What the host's button says between rounds. */
export function wordDeal({ round, of }: NightView): string {
  return round + 1 === of ? t.points.dealLast : t.points.deal({ round: round + 1, of });
}
