import en from '../i18n/en/packs';
import { apart } from '../i18n/index.svelte';
import it from '../i18n/it/packs';

export const packWords = apart({ en, it });
