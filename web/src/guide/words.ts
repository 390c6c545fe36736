import en from '../i18n/en/guide';
import { apart } from '../i18n/index.svelte';
import it from '../i18n/it/guide';

export const guideWords = apart({ en, it });
