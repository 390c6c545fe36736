// A deck holds one pack, so several lists are played as one. This browser remembers which they were.
import { MAX_PACK_CHALLENGES } from '../limits';
import { recall, remember } from '../storage';
import type { Pack, PackInfo } from '../wire';

/** The most that a pack's name keeps. */
const MAX_NAME_CHARS = 60;
/** Enough for a room or two and the companion. */
const MOST_REMEMBERED = 3;

/** The lists as one pack, in which a later list repeats no card of an earlier one. */
export function mixed(lists: Pack[]): Pack {
  const names = lists.map(({ name }) => name.trim()).join(' + ');
  const name = [...names.replace(/\p{Cc}/gu, '')].slice(0, MAX_NAME_CHARS).join('').trim();
  const challenges = lists.reduce<Pack['challenges']>((cards, list) => {
    const present = new Set(cards.map((card) => JSON.stringify(card)));
    return [...cards, ...list.challenges.filter((card) => !present.has(JSON.stringify(card)))];
  }, []);
  return { name, challenges };
}

/**
 * The lists with one more, which takes the place of one with its name, as an edited file does.
 * `spare` of its cards do not fit, and are left out.
 */
export function adding(lists: Pack[], pack: Pack): { lists: Pack[]; spare: number } {
  const others = lists.filter(({ name }) => name !== pack.name);
  const all = mixed([...others, pack]).challenges;
  const spare = Math.max(0, all.length - MAX_PACK_CHALLENGES);
  const fitting = all.slice(mixed(others).challenges.length, MAX_PACK_CHALLENGES);
  const added = spare === 0 ? [pack] : fitting.length > 0 ? [{ ...pack, challenges: fitting }] : [];
  return { lists: [...others, ...added], spare };
}

export function rememberMix(lists: Pack[]): void {
  const { name, challenges } = mixed(lists);
  const others = recall<Pack[][]>('pack-mixes', []).filter(
    (mix) => !makes(mix, { name, challenges: challenges.length }),
  );
  remember('pack-mixes', [lists, ...others].slice(0, MOST_REMEMBERED));
}

/** The lists that make up the pack in play. Null if it was chosen in another browser. */
export function listsOf(inPlay: PackInfo, known: Pack[]): Pack[] | null {
  const mixes = [...recall<Pack[][]>('pack-mixes', []), ...known.map((pack) => [pack])];
  return mixes.find((mix) => makes(mix, inPlay)) ?? null;
}

function makes(lists: Pack[], info: PackInfo): boolean {
  const { name, challenges } = mixed(lists);
  return name === info.name && challenges.length === info.challenges;
}
