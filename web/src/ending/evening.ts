import type { Player } from '../wire';

export interface Standing {
  player: Player;
  /** From 1. Equals share one. */
  rank: number;
  wins: number;
  marks: number;
  played: number;
}

export interface Evening {
  /** Best first. */
  standings: Standing[];
  /** Nobody holds a title that everybody would share. */
  winners: Player[];
  mostStoned: Player[];
}

type Score = Omit<Standing, 'rank'>;

/** Counting the games got through, rather than the marks, keeps a latecomer from leading by absence. */
function compare(one: Score, other: Score): number {
  const spared = ({ played, marks }: Score): number => played - marks;
  return other.wins - one.wins || spared(other) - spared(one) || one.marks - other.marks;
}

/** The evening of those who were dealt into the last game. */
export function eveningOf(players: Player[]): Evening {
  const scores = players
    .map((player) => {
      const { wins, marks = 0, played = 0 } = player;
      return { player, wins, marks, played };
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
