import { withTexts } from '../i18n/index.svelte';

/** Also called during the game, since the network may be gone by its end. */
export const loadEnding = (): Promise<typeof import('./ending')> =>
  withTexts(import('./ending'), 'ending', 'sidelines');
