// What a player has done alone. Joining two records is a union, so nothing ever counts twice.

export const VERSION = 1;
/** Beyond these the oldest go, so that the seats and packs in the same storage keep their room. */
export const MOST_GAMES = 10_000;
export const MOST_DAYS = 4_000;

/** A game against characters that came to an end for the player. */
export interface Game {
  /** The same in every tab and on every device. */
  id: string;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  /** The characters' ids, which may be a later release's. */
  against: string[];
  won: boolean;
}

/** The run that counted on one date. Other fields are kept as they are. */
export interface Day {
  score: number;
  /** Whether each round was passed. */
  passes?: boolean[];
}

export interface Progress {
  /** Oldest first. */
  games: Game[];
  /** By on-screen kind, the highest level passed, counted from 0 as in the room. */
  levels: Record<string, number>;
  /** By date, as in `2027-01-31`. */
  days: Record<string, Day>;
}

export const NOTHING: Progress = { games: [], levels: {}, days: {} };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;
const isId = (value: unknown): boolean => typeof value === 'string' && /^[\w.-]{1,64}$/.test(value);

const isGame = (game: unknown): game is Game =>
  isObject(game) &&
  isId(game.id) &&
  isCount(game.at) &&
  typeof game.won === 'boolean' &&
  Array.isArray(game.against) &&
  game.against.every(isId);

const isLevel = (entry: [string, unknown]): entry is [string, number] =>
  isId(entry[0]) && isCount(entry[1]) && entry[1] < 100;

const isPasses = (value: unknown): boolean =>
  Array.isArray(value) && value.length < 100 && value.every((pass) => typeof pass === 'boolean');

const isDay = (entry: [string, unknown]): entry is [string, Day] =>
  /^\d{4}-\d\d-\d\d$/.test(entry[0]) &&
  isObject(entry[1]) &&
  isCount(entry[1].score) &&
  isPasses(entry[1].passes === undefined ? [] : entry[1].passes);

/** The sound entries of what was stored or sent, and whether that is all of it. */
export function sift(found: Record<string, unknown>): { progress: Progress; whole: boolean } {
  let whole = true;
  function sound<Any, Sound extends Any>(
    entries: Any[] | false,
    isSound: (entry: Any) => entry is Sound,
  ): Sound[] {
    const kept = (entries || []).filter(isSound);
    whole &&= entries && kept.length === entries.length;
    return kept;
  }
  const { games, levels, days } = found;
  const progress = {
    games: sound<unknown, Game>(Array.isArray(games) && games, isGame),
    levels: Object.fromEntries(sound(isObject(levels) && Object.entries(levels), isLevel)),
    days: Object.fromEntries(sound(isObject(days) && Object.entries(days), isDay)),
  };
  return { progress, whole };
}

/** One entry for each key: the first, unless a later one is worth more. */
function best<T>(entries: [string, T][], worth: (value: T) => number): [string, T][] {
  const kept = new Map<string, T>();
  for (const [key, value] of entries) {
    const rival = kept.get(key);
    if (rival === undefined || worth(value) > worth(rival)) kept.set(key, value);
  }
  return [...kept];
}

/** All that either holds. Where they differ on a game, a level or a day, the better one stays. */
export function joined(ours: Progress, theirs: Progress): Progress {
  const games = [...ours.games, ...theirs.games].map((game): [string, Game] => [game.id, game]);
  const levels = [...Object.entries(ours.levels), ...Object.entries(theirs.levels)];
  const days = [...Object.entries(ours.days), ...Object.entries(theirs.days)];
  return {
    games: best(games, (game) => Number(game.won))
      .map(([, game]) => game)
      .sort((one, other) => one.at - other.at)
      .slice(-MOST_GAMES),
    levels: Object.fromEntries(best(levels, Number)),
    days: Object.fromEntries(
      best(days, (day) => day.score)
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .slice(-MOST_DAYS),
    ),
  };
}
