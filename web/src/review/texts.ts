import en from '../i18n/en/review';
import { apart } from '../i18n/index.svelte';
import it from '../i18n/it/review';

export const reviewWords = apart({ en, it });
