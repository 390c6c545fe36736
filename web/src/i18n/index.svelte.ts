import { recall, remember } from '../storage';
import type { Language } from '../wire';
import type en from './en';
import { MESSAGES } from './languages';

export type { Language };

/** Each language with its own name for itself. */
export const LANGUAGES = Object.entries(MESSAGES).map(([value, messages]) => ({
  value: value as Language,
  label: messages.common.languageName,
}));

function preferred(): Language {
  const wanted = [recall('language', ''), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.find((tag): tag is Language => Object.hasOwn(MESSAGES, tag)) ?? 'en';
}

let current = $state(preferred());

export const locale = {
  get language(): Language {
    return current;
  },
  set language(language: Language) {
    current = language;
    remember('language', language);
  },
};

/** The texts in the player's language, as `t.area.key`. Reading one is reactive. */
export const t: typeof en = new Proxy(MESSAGES.en, {
  get: (_, area: keyof typeof en) => MESSAGES[current][area],
});

/** For texts that are no part of `t`, so that they come with the screen that says them. Reading is reactive. */
export function apart<Words>(words: Record<Language, Words>): () => Words {
  return () => words[current];
}
