import type { Game } from '../progress/record';
import { LADDER } from '../room/characters';
import type { Character } from '../wire';

export interface Standing {
  games: number;
  wins: number;
  /** The wins since the last loss. */
  streak: number;
  best: number;
}

export function standingAgainst(character: Character, games: Game[]): Standing {
  const standing = { games: 0, wins: 0, streak: 0, best: 0 };
  for (const { won } of games.filter(({ against }) => against.includes(character))) {
    standing.games += 1;
    standing.wins += Number(won);
    standing.streak = won ? standing.streak + 1 : 0;
    standing.best = Math.max(standing.best, standing.streak);
  }
  return standing;
}

/** The one above the strongest beaten. Past the top: whoever was skipped, and then the top again. */
export function nextOpponent(games: Game[]): Character {
  const beaten = LADDER.map((character) => standingAgainst(character, games).wins > 0);
  return LADDER[beaten.lastIndexOf(true) + 1] ?? LADDER[beaten.indexOf(false)] ?? 'prof';
}
