import { withTexts } from '../i18n/index.svelte';

/** A night's screens are no part of the first load. */
export const loadNight = (): Promise<typeof import('./screens')> =>
  withTexts(import('./screens'), 'night');
