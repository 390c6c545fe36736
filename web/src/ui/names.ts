// Cutting names short, so that two players never read the same.
import { SvelteMap } from 'svelte/reactivity';

const LONGEST_IN_A_LINE = 13;
/** However narrow its place, this much of a name's start shows. */
const ALWAYS_SHOWN = 3;

/** A name that starts like another, around the letters that tell it apart. */
export interface Telling {
  before: string[];
  key: string[];
  after: string[];
  /** How many of its first letters another name has too. */
  shared: number;
}

const tellings = new SvelteMap<string, Telling>();

/** Accents and emoji stay whole. */
export function letters(text: string): string[] {
  if (!('Segmenter' in Intl)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Parts "Sara (2)" into the name and the number, with its space, that tells namesakes apart. */
export function splitName(shown: string): { name: string; number: string; telling?: Telling } {
  const number = / \(\d{1,2}\)$/.exec(shown)?.[0] ?? '';
  const name = shown.slice(0, shown.length - number.length);
  return { name, number, telling: tellings.get(name) };
}

/** The fewest letters that no rival has: its ending if that will do, since "Ales…ra" reads best. */
function tellingOf(name: string[], rivals: string[]): Omit<Telling, 'shared'> {
  const around = (from: number, to: number): Omit<Telling, 'shared'> => ({
    before: name.slice(0, from),
    key: name.slice(from, to),
    after: name.slice(to),
  });
  const read = (from: number, to: number): string => name.slice(from, to).join('').toLowerCase();
  for (let length = 1; length < name.length; length++) {
    const ending = read(-length, name.length);
    if (!rivals.some((rival) => rival.endsWith(ending))) return around(-length, name.length);
    // A longer ending is still better than a letter from the middle.
    const width = length - 2;
    for (let from = 1; width > 0 && from + width < name.length; from++) {
      // With the space before it, an initial is seldom in another name.
      const middle = read(name[from - 1] === ' ' ? from - 1 : from, from + width);
      if (!rivals.some((rival) => rival.includes(middle))) return around(from, from + width);
    }
  }
  return around(0, name.length);
}

let company = '';

/** Says whose names are on screen together. */
export function tellApart(shown: string[]): void {
  if (company === shown.join('\n')) return;
  company = shown.join('\n');
  tellings.clear();
  const names = shown.map((one) => splitName(one).name);
  const lowered = names.map((name) => letters(name.toLowerCase()));
  for (const [index, name] of names.entries()) {
    const own = lowered[index] ?? [];
    const rivals = lowered.filter((other) => other[0] === own[0] && `${other}` !== `${own}`);
    const inCommon = (other: string[]): number =>
      [...own, ''].findIndex((letter, place) => letter !== other[place]);
    const shared = Math.max(0, ...rivals.map(inCommon));
    if (shared < ALWAYS_SHOWN) continue;
    const texts = rivals.map((rival) => rival.join(''));
    tellings.set(name, { ...tellingOf(letters(name), texts), shared });
  }
}

/** A name without its number, cut to about `kept` letters. */
export function cut(name: string, wanted: number): string {
  const kept = Math.max(wanted, ALWAYS_SHOWN);
  const all = letters(name);
  if (all.length <= kept) return name;
  const start = (count: number): string => `${all.slice(0, count).join('').trimEnd()}…`;
  const telling = tellings.get(name);
  if (!telling || telling.shared < kept - 1) return start(kept);
  const { before, key, after } = telling;
  const room = Math.max(1, kept - key.length);
  const head = before.length > room ? start(room) : before.join('');
  return `${head}${key.join('')}${after.length > 0 ? '…' : ''}`;
}

/** A name cut to fit a one-line sentence. */
export function shorten(shown: string): string {
  const { name, number } = splitName(shown);
  const fits = name.length <= LONGEST_IN_A_LINE || letters(name).length <= LONGEST_IN_A_LINE;
  return fits ? shown : cut(name, LONGEST_IN_A_LINE - 2) + number;
}
