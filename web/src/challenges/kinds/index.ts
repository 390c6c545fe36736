import type { ScreenKind } from '../../wire';

/** The kinds that a countdown on screen would give away. */
export const UNTIMED: ScreenKind[] = ['clock'];
