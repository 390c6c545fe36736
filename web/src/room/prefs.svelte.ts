import { locale } from '../i18n/index.svelte';
import { recall, remember } from '../storage';
import type { Prefs } from '../wire';

type Chosen = Omit<Prefs, 'language'>;

const DEFAULTS: Chosen = {
  auto_allow: false,
  no_physical: false,
  no_hearing: false,
  no_speech: false,
  without: { colour: false, sight: false, speed: false },
};

let chosen: Chosen = $state.raw({ ...DEFAULTS, ...recall<Partial<Chosen>>('prefs', {}) });

/** What this player has chosen for themselves, in every room. Reading it is reactive. */
export function currentPrefs(): Prefs {
  return { ...chosen, language: locale.language };
}

export function changePrefs(change: Partial<Chosen>): void {
  chosen = { ...chosen, ...change };
  remember('prefs', chosen);
}
