import type { Snippet } from 'svelte';
import type { Card } from '../wire';

/** What every act is given. It plays from left to right, and a SPECCHIO flips it whole. */
export interface Cast {
  /** The portraits of whoever gains by the card, and of whoever it hits. */
  doer: Snippet;
  victim: Snippet;
  /** The victim's hand, face down. */
  fan: Snippet;
  payoff: boolean;
  /** What three BIANCHE ask for, if that is known yet. */
  wanted: Card | null;
  /** The turns that a BASTARDA has just dealt out. */
  owed: number;
}
