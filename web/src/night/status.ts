import { listed } from '../i18n/index.svelte';
import { playerOf } from '../room/everyone';
import { shorten } from '../ui/names';
import type { Racer, RoadblockView, State } from '../wire';
import { isInHeat } from './race';
import { about } from './table';
import { words } from './words';

/** Someone who shares a phone says when they have it in hand. */
export function mustTap({ room }: State, { player, status }: Racer): boolean {
  return status === 'called' && playerOf(room, player)?.phone !== undefined;
}

/** The line that says what is going on, to a phone whose wheel `driver` has. */
export function statusOf(state: State, roadblock: RoadblockView, driver?: Racer): string {
  const say = words();
  const { stage, racers, timed } = roadblock;
  const namesOf = (some: Racer[]): string =>
    listed(some.map(({ player }) => shorten(playerOf(state.room, player)?.name ?? '?')));
  const own = racers.find(({ player }) => player === state.you?.id);

  if (stage === 'siren') return say.pullOver;
  if (stage === 'result') {
    const best = racers.filter(({ status, place }) => status === 'passed' && place === 1);
    if (best.length > 1) return say.result.shared({ names: namesOf(best) });
    if (!best[0]) return say.result.nobody;
    return say.result.first(about(state, playerOf(state.room, best[0].player)));
  }
  if (stage === 'racing') {
    if (own?.status === 'passed') return say.youPassed;
    return own?.status === 'failed' ? say.youCrashed : say.racing;
  }
  if (driver && mustTap(state, driver)) return say.ready.passTo({ name: namesOf([driver]) });
  if (!driver && isLaterHeat(roadblock))
    return say.ready.others({ names: namesOf(racers.filter(isInHeat)) });
  if (state.you && !own) return say.ready.watching;
  return timed ? say.ready.timed : say.ready.untimed;
}

export function isLaterHeat({ racers }: RoadblockView): boolean {
  return racers.some(({ status }) => status === 'passed' || status === 'failed');
}
