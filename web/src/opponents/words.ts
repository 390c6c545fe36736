import en from '../i18n/en/progress';
import { apart } from '../i18n/index.svelte';
import it from '../i18n/it/progress';

export const progressWords = apart({ en, it });
