// The table challenges that take the most room, in each language.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH, FOLDER } from '../../build/texts/folders';
import type { ChallengeTask, Localized } from '../../src/wire';
import { LANGUAGES } from './tour';

type Field = 'title' | 'text' | 'pass' | 'answer' | 'secret';
type Words = Partial<Record<Field, string>> & { variants?: string[] };
interface Facts {
  id: number;
  handicap?: string;
}

const json = (path: string) => JSON.parse(new TextDecoder().decode(readFileSync(path)));
const FACTS: Facts[] = json(join(FOLDER, '../crates/challenges/data/cards.json'));

export function cardsFile<Content>(language: string, name: string): Content {
  const path = join(FOLDER, language, 'cards', `${name}.json`);
  return existsSync(path) ? json(path) : cardsFile(ENGLISH, name);
}

const longestFirst = (texts: string[]) => texts.toSorted((one, other) => other.length - one.length);
export const longestWord = (text: string) => longestFirst(text.split(/[\s|-]/))[0] ?? '';

function localized(text: (language: string) => string): Localized {
  return Object.fromEntries(LANGUAGES.map((language) => [language, text(language)])) as Localized;
}

/** Every prompt that is written out. A generator's slots get a word as long as its longest. */
function prompts(language: string, drawings: boolean): Record<Field, string>[] {
  const cards = cardsFile<Record<string, Words>>(language, 'table');
  const facts = FACTS.filter(({ handicap }) => Boolean(handicap) === drawings);
  return facts.flatMap(({ id }) => {
    const { variants = ['88, 88, 88, 88|88, 88|88, 88, 88, 88'], ...card } = cards[id] ?? {};
    return variants.map((variant) => {
      const filled = (text = '') =>
        text.replace(/\{([abc])\}/g, (_, slot) => variant.split('|')['abc'.indexOf(slot)] ?? '');
      const { title, text, pass, answer, secret } = card;
      return {
        title: filled(title),
        text: filled(text),
        pass: filled(pass),
        answer: filled(answer),
        secret: filled(secret),
      };
    });
  });
}

/** In each language, the prompt that `size` finds largest, with that language's three longest twists. */
function largest(size: (prompt: Record<Field, string>) => number, drawings = false) {
  const chosen = new Map(
    LANGUAGES.map((it) => [it, prompts(it, drawings).toSorted((a, b) => size(b) - size(a))[0]]),
  );
  const field = (name: Field) => localized((language) => chosen.get(language)?.[name] ?? '');
  const twists = [0, 1, 2].map((place) => ({
    text: localized(
      (it) => longestFirst(Object.values(cardsFile<string[]>(it, 'twists')))[place] ?? '',
    ),
  }));
  return {
    type: 'table',
    title: field('title'),
    text: field('text'),
    pass: field('pass'),
    answer: Object.values(field('answer')).every(Boolean) ? field('answer') : null,
    secret: null,
    twists,
    handicap: drawings ? 'blind' : undefined,
    seconds: 45,
    min_players: 3,
    physical: false,
    partners: drawings ? [] : [2, 8],
    judges: [0, 2, 3, 4, 6, 7, 8],
    voted: [2, 3],
    reminded: false,
    tally: null,
  } satisfies ChallengeTask;
}

export const LARGEST = {
  card: largest(({ text, pass }) => (text + pass).length),
  answer: largest(({ text, pass, answer }) => (answer ? (text + pass + answer).length : 0)),
  title: largest(({ title }) => longestWord(title).length),
  word: largest(({ text, pass }) => longestWord(`${text} ${pass}`).length),
  drawing: largest(({ text, pass }) => (text + pass).length, true),
};

function subjects(language: string): string[] {
  const cards = cardsFile<Record<string, Words>>(language, 'table');
  const variants = FACTS.flatMap(({ id, handicap }) => (handicap && cards[id]?.variants) || []);
  return variants.map((variant) => variant.split('|')[0] ?? '');
}

/** What a drawing is said to show: the longest, and the longest word. */
export const SUBJECTS = [
  localized((language) => longestFirst(subjects(language))[0] ?? ''),
  localized((language) => longestWord(subjects(language).join(' '))),
];
