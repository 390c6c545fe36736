import type { Snippet } from 'svelte';
import type { Card } from '../wire';
import type { Interlude } from './performance';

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

/** The table's players, as the stage knows them. */
export interface Company {
  player: (seat: number) => { name: string; cards: number; onThisPhone: boolean };
  portrait: Snippet<[seat: number]>;
}

/** What every interlude is given. */
export interface Waiters {
  interlude: Interlude;
  face: Snippet<[seat: number | null, startled?: boolean]>;
  /** Everyone still in, but for whoever decides. */
  others: number[];
}
