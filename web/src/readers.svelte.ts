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

/** The tokens of this phone's seats in the room that is open. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on screen depends on it
const seated = new Set<string>();

const languagesOf = (some: Reader[]): Language[] =>
  some
    .map(({ language }) => language)
    .filter((language, place, each) => each.indexOf(language) === place);

function keep(list: Reader[]): void {
  all = list.slice(0, MOST_READERS);
  remember('readers', all);
}

/** Reading what is remembered is reactive. */
export const readers = {
  /** Those of earlier evenings too, so that they can be played again without a network. */
  get languages(): Language[] {
    return languagesOf(all);
  },
  /** The languages of those in the room that is open. */
  present: (): Language[] => languagesOf(all.filter(({ token }) => seated.has(token))),
  /** To be returned from an effect, for whose life that seat is in the open room. */
  seat(token: string): () => void {
    seated.add(token);
    return () => void seated.delete(token);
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
