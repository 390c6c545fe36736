// The people on this phone who have a language of their own.
import { recall, remember } from './storage';
import type { Language } from './wire';

interface Reader {
  /** Of their seat. */
  token: string;
  name: string;
  language: Language;
}

/** Enough to fill every room in which this browser holds a seat. */
const MOST_READERS = 100;

/** Newest first. */
let all: Reader[] = $state.raw(recall<Reader[]>('readers', []));

function keep(list: Reader[]): void {
  all = list.slice(0, MOST_READERS);
  remember('readers', all);
}

/** Reading any of it is reactive. */
export const readers = {
  /** Those of earlier evenings too, so that they can be played again without a network. */
  get languages(): Language[] {
    const each = all.map(({ language }) => language);
    return each.filter((language, place) => each.indexOf(language) === place);
  },
  at: (token?: string | null): Language | undefined =>
    all.find((reader) => reader.token === token)?.language,
  /** What someone of that name last read here. */
  named: (name: string): Language | undefined =>
    all.find((reader) => reader.name === name)?.language,
  set: (reader: Reader): void =>
    keep([reader, ...all.filter(({ token }) => token !== reader.token)]),
  forget(token: string | null): void {
    if (readers.at(token)) keep(all.filter((reader) => reader.token !== token));
  },
};
