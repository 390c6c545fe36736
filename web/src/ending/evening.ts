import { whoPlayed } from '../room/whoPlayed';
import type { Player, RoomInfo } from '../wire';

export interface Standing {
  player: Player;
  /** From 1. Equals share one. */
  rank: number;
  points: number;
  wins: number;
  marks: number;
}

export interface Evening {
  /** Best first. */
  standings: Standing[];
  /** Nobody holds a title that everybody would share. */
  winners: Player[];
  mostStoned: Player[];
}

type Score = Omit<Standing, 'rank'>;

function compare(one: Score, other: Score): number {
  return other.points - one.points || one.marks - other.marks || other.wins - one.wins;
}

export function eveningOf(players: Player[]): Evening {
  const scores = players
    .map((player) => {
      const { points = 0, wins, marks = 0 } = player;
      return { player, points, wins, marks };
    })
    .sort(compare);
  const standings = scores.map((score) => ({
    ...score,
    rank: 1 + scores.findIndex((other) => compare(other, score) === 0),
  }));
  const holders = (holds: (standing: Standing) => boolean): Player[] =>
    standings.every(holds) ? [] : standings.filter(holds).map(({ player }) => player);
  const mostMarks = Math.max(...standings.map(({ marks }) => marks));
  return {
    standings,
    winners: holders(({ rank }) => rank === 1),
    mostStoned: holders(({ marks }) => marks === mostMarks),
  };
}

/** The table of a single game would only repeat its result, and a night has its own. */
export function isAnEvening(room: RoomInfo): boolean {
  return !room.night && whoPlayed(room).some(({ played = 0, wins }) => Math.max(played, wins) > 1);
}
