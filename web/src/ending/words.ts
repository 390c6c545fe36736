import en from '../i18n/en/ending';
import { apart } from '../i18n/index.svelte';
import it from '../i18n/it/ending';

export const words = apart({ en, it });
