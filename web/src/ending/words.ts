import en from '../i18n/en/ending';
import { locale, type Language } from '../i18n/index.svelte';
import it from '../i18n/it/ending';

const WORDS: Record<Language, typeof en> = { en, it };

/** The ending's texts in the player's language. Reading them is reactive. */
export const words = (): typeof en => WORDS[locale.language];
