import en from '../../i18n/en/boards';
import { apart } from '../../i18n/index.svelte';
import it from '../../i18n/it/boards';

export const boardWords = apart({ en, it });
