import en from '../i18n/en/tv';
import { locale, type Language } from '../i18n/index.svelte';
import it from '../i18n/it/tv';

const WORDS: Record<Language, typeof en> = { en, it };

/** The television's own texts. Reading them is reactive. */
export const words = (): typeof en => WORDS[locale.language];
