// Progress as a file, to carry to another browser.
import { isObject, sift, VERSION, type Progress } from './record';

const FORMAT = 'fatto-progress';
/** A few times the most that a browser keeps. */
const MAX_BYTES = 8 * 2 ** 20;

export type Problem = 'too_large' | 'not_progress' | 'newer' | 'damaged' | 'unreadable';

export function fileOf(progress: Progress): Blob {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...progress });
  return new Blob([json], { type: 'application/json' });
}

/** All of the file or nothing, so that nobody believes they have moved what they have not. */
export async function readProgress(file: Blob): Promise<Progress | Problem> {
  if (file.size > MAX_BYTES) return 'too_large';
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return 'unreadable';
  const json = new TextDecoder().decode(bytes);
  let found: unknown;
  try {
    found = JSON.parse(json);
  } catch {
    return json.includes(`"${FORMAT}"`) ? 'damaged' : 'not_progress';
  }
  if (!isObject(found) || found.format !== FORMAT) return 'not_progress';
  if (typeof found.version === 'number' && found.version > VERSION) return 'newer';
  const { progress, whole } = sift(found);
  return whole && found.version === VERSION ? progress : 'damaged';
}

/** How many games, levels and days are new or better in `after`. */
export function gains(before: Progress, after: Progress): [number, number, number] {
  const results = new Map(before.games.map(({ id, won }) => [id, won]));
  return [
    after.games.filter(({ id, won }) => results.get(id) !== won).length,
    Object.entries(after.levels).filter(([kind, level]) => before.levels[kind] !== level).length,
    Object.entries(after.days).filter(([date, { score }]) => before.days[date]?.score !== score)
      .length,
  ];
}
