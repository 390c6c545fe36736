// Reads a saved game from anywhere. What passes here is safe to show, and quick to step through.
import { download } from '../ui/download';
import type * as Wire from '../wire';
import { loserOf, tableAt } from './playback';
import { FORMAT, isLabelled, isWellFormed, MAX_CARDS, VERSION } from './schema';

export const MAX_MEBIBYTES = 4;

export type FileProblem = 'too_large' | 'not_a_game' | 'newer' | 'damaged' | 'unreadable';

export class FileError extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem);
  }
}

/** Whether the chart runs from the deal to the end, and has something to share out at each point. */
function isChartable({ chances, turning_points }: Wire.Analysis, steps: number): boolean {
  return (
    chances[0]?.step === 0 &&
    chances.at(-1)?.step === steps &&
    chances.every(({ step }, index) => step > (chances[index - 1]?.step ?? -1)) &&
    chances.every(({ percent }) => percent.some((share) => share > 0)) &&
    turning_points.every(({ from, to }) => from < to)
  );
}

function holdsTogether(game: Wire.SavedGame): boolean {
  if (game.deal.deck.length + game.deal.hands.flat().length > MAX_CARDS) return false;
  if (game.analysis && !isChartable(game.analysis, game.steps.length)) return false;
  try {
    const { winner, alive } = tableAt(game, game.steps.length);
    const loser = loserOf(game);
    return loser === null ? winner !== null : !alive[loser];
  } catch {
    return false;
  }
}

/** Throws a `FileError` for anything but a whole game. */
export function checkGame(file: unknown): Wire.SavedGame {
  if (!isLabelled(file)) throw new FileError('not_a_game');
  if (typeof file.version === 'number' && file.version > VERSION) throw new FileError('newer');
  if (!isWellFormed(file) || !holdsTogether(file)) throw new FileError('damaged');
  return file;
}

export async function openGame(file: Blob): Promise<Wire.SavedGame> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw new FileError('too_large');
  const json = await file.text().catch(() => {
    throw new FileError('unreadable');
  });
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw new FileError(json.includes(`"${FORMAT}"`) ? 'damaged' : 'not_a_game');
  }
  return checkGame(parsed);
}

export function downloadGame(game: Wire.SavedGame): void {
  const now = new Date();
  const localTime = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const name = `fatto-${localTime.slice(0, 16).replace('T', '-').replace(':', '')}.json`;
  download(name, new Blob([JSON.stringify(game)], { type: 'application/json' }));
}
