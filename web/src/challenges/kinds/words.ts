import en from '../../i18n/en/boards';
import { locale } from '../../i18n/index.svelte';
import it from '../../i18n/it/boards';

/** Reading it is reactive. */
export const boardWords = (): typeof en => ({ en, it })[locale.language];
