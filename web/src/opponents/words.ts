import en from '../i18n/en/progress';
import { locale } from '../i18n/index.svelte';
import it from '../i18n/it/progress';
import type { Language } from '../wire';

const WORDS: Record<Language, typeof en> = { en, it };

/** The progress page's texts. Reading them is reactive. */
export const progressWords = (): typeof en => WORDS[locale.language];
