// The texts are in `languages/`, and `build/texts` makes this module of them.
import catalogue, { type Texts, type TextsApart } from 'fatto-texts';
import { untrack } from 'svelte';
import { readers } from '../readers.svelte';
import { router } from '../router.svelte';
import { recall, remember } from '../storage';
import type { Language } from '../wire';
import { closestLanguage } from './closest';

/** Each language with its own name for itself. */
export const LANGUAGES = Object.entries(catalogue).map(([value, { name }]) => ({
  value: value as Language,
  label: name,
}));

type Part = 'start' | keyof TextsApart;

/** A television keeps its own, since it may be one more tab of a player's browser. */
const storedAs = $derived(router.route.page === 'tv' ? 'tvLanguage' : 'language');

function preferred(): Language {
  const wanted = [recall(storedAs, ''), recall('language', ''), ...navigator.languages];
  return closestLanguage(wanted, Object.keys(catalogue)) as Language;
}

let own = $state(preferred());
let lastWanted: Language | undefined;
/** That of whoever holds a shared phone. */
let lent: Language | undefined = $state();

/** What has come in the phone's language, and so may be on screen. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on screen depends on it
const inUse = new Set<Part>(['start']);
let loaded: Record<string, Texts & TextsApart> = $state.raw({});
const current = $derived(lent && lent in loaded ? lent : own);

async function load(language: Language, parts: Part[]): Promise<void> {
  const modules = await Promise.all(parts.map((part) => catalogue[language]?.parts[part]()));
  const areas = Object.assign({}, ...modules.map((it) => it?.default));
  // Only news, or every text on screen would be worded again.
  if (Object.keys(areas).some((area) => !(area in (loaded[language] ?? {})))) {
    loaded = { ...loaded, [language]: { ...loaded[language], ...areas } };
  }
}

/** Downloads all that is in use, also what becomes so meanwhile. */
async function prepare(language: Language): Promise<void> {
  const parts = [...inUse];
  await load(language, parts);
  if (inUse.size > parts.length) await prepare(language);
}

/** Nothing may read a part before this has ended. The languages of others at this table follow. */
export async function loadTexts(parts: Part[] = ['start']): Promise<void> {
  // Or a screen that awaits this would start afresh with each language.
  const language = untrack(() => own);
  await load(language, parts);
  if (language !== own) return loadTexts(parts);
  for (const part of parts) inUse.add(part);
  for (const other of readers.present()) {
    if (other in loaded) load(other, parts).catch(() => undefined);
  }
}

/** Says whether it did, which it does not once another has been asked for. */
async function changeTo(language: Language): Promise<boolean> {
  lastWanted = language;
  await prepare(language);
  if (lastWanted === language) own = language;
  return lastWanted === language;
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
    const key = storedAs;
    if (await changeTo(language)) remember(key, language);
  },
  /** For an effect, which then runs again when the page becomes a television or stops being one. */
  followScreen(): void {
    changeTo(preferred()).catch(() => undefined);
  },
  /** Gets a language ready to be lent, and throws if it cannot be had. */
  prepare,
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
 * imported through `withTexts`. Reading is reactive.
 */
export function apart<Area extends keyof TextsApart>(area: Area): () => TextsApart[Area] {
  return () => textsOf(area);
}

/** A module that is being imported, once the `areas` that it says have come too. A test checks the list. */
export async function withTexts<Module>(
  importing: Promise<Module>,
  ...areas: (keyof TextsApart)[]
): Promise<Module> {
  const [module] = await Promise.all([importing, loadTexts(areas)]);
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
