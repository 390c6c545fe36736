import en from './en/sidelines';
import { locale } from './index.svelte';
import it from './it/sidelines';

/** Apart from `t`, so that they are downloaded with the screens that say them. Reading is reactive. */
export const sidelines = (): typeof en => ({ en, it })[locale.language];
