// The texts are in `languages/`, and `build/texts` makes this module of them.
import catalogue, { type Texts, type TextsApart } from 'fatto-texts';
import { router } from '../router.svelte';
import { recall, remember } from '../storage';
import type { Language } from '../wire';
import { closestLanguage } from './closest';

/** Each language with its own name for itself. */
export const LANGUAGES = Object.entries(catalogue).map(([value, { name }]) => ({
  value: value as Language,
  label: name,
}));

/** A television keeps its own, since it may be one more tab of a player's browser. */
const storedAs = (): string => (router.route.page === 'tv' ? 'tvLanguage' : 'language');

const wanted = [recall(storedAs(), ''), recall('language', ''), ...navigator.languages];
let own = $state(closestLanguage(wanted, Object.keys(catalogue)) as Language);
let lastChosen: Language | undefined;
/** That of whoever holds a shared phone. */
let lent: Language | undefined = $state();

/** What the code that has come so far says. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on screen depends on it
const needed = new Set<'start' | keyof TextsApart>(['start']);
let loaded: Record<string, Texts & TextsApart> = $state.raw({});
const current = $derived(lent && lent in loaded ? lent : own);

/** Downloads all that is needed, also what becomes so meanwhile. */
async function load(language: Language): Promise<void> {
  const parts = [...needed];
  const modules = await Promise.all(parts.map((part) => catalogue[language]?.parts[part]()));
  const areas = Object.assign({}, ...modules.map((it) => it?.default));
  // Only news, or every text on screen would be worded again.
  if (Object.keys(areas).some((area) => !(area in (loaded[language] ?? {})))) {
    loaded = { ...loaded, [language]: { ...loaded[language], ...areas } };
  }
  if (needed.size > parts.length) await load(language);
}

/** Nothing may read a text before this has ended. The languages of others on this phone follow. */
export async function loadTexts(): Promise<void> {
  const language = own;
  await load(language);
  for (const other of Object.keys(loaded)) load(other).catch(() => undefined);
  if (language !== own) await loadTexts();
}

export const locale = {
  /** The one on screen. */
  get language(): Language {
    return current;
  },
  /** The phone's, whoever holds it. */
  get own(): Language {
    return own;
  },
  /** Changes once the texts are here, and throws if they cannot be had. */
  async choose(language: Language): Promise<void> {
    lastChosen = language;
    await load(language);
    if (lastChosen !== language) return;
    own = language;
    remember(storedAs(), language);
  },
  /** Gets a language ready to be lent, and throws if it cannot be had. */
  prepare: load,
  /** Shows a prepared language in place of the phone's, or with none the phone's again. */
  lend(language?: Language): void {
    lent = language;
  },
};

/** The phone's own stands in for an area that is still on its way. */
const textsOf = <Area extends keyof (Texts & TextsApart)>(area: Area): (Texts & TextsApart)[Area] =>
  (loaded[current]?.[area] ?? loaded[own]?.[area]) as (Texts & TextsApart)[Area];

/** The texts in the player's language, as `t.area.key`. Reading one is reactive. */
export const t = new Proxy({} as Texts, { get: (_, area: keyof Texts) => textsOf(area) });

/**
 * An area that is no part of `t`, so that it comes with the screen that says it. That screen is
 * imported through `Lazy` or `withTexts`. Reading is reactive.
 */
export function apart<Area extends keyof TextsApart>(area: Area): () => TextsApart[Area] {
  needed.add(area);
  return () => textsOf(area);
}

/** A module that is being imported, once the areas that it says have come too. */
export async function withTexts<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadTexts();
  return module;
}

/** An area for which nothing waits. */
export async function fetchArea<Area extends keyof TextsApart>(
  area: Area,
): Promise<TextsApart[Area] | undefined> {
  return (await catalogue[current]?.parts[area]())?.default[area];
}

/** Names as a part of a sentence, since the word for "and" can depend on the name after it. */
export function listed(names: string[]): string {
  return new Intl.ListFormat(current).format(names);
}

/** Of something that comes in several languages, such as a card's text: the player's, or else English. */
export function inLanguage<Value>(each: { en: Value } & Partial<Record<string, Value>>): Value {
  return each[current] ?? each.en;
}
