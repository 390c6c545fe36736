import en from '../i18n/en/tv';
import { apart } from '../i18n/index.svelte';
import it from '../i18n/it/tv';

export const words = apart({ en, it });
