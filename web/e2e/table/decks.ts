import { CARDS } from '../../src/art/palette';
import type { Rules } from '../../src/wire';

/** A box with these cards and no others. */
export function deckOf(counts: Rules['deck']): Rules['deck'] {
  return Object.fromEntries(CARDS.map((card) => [card, counts[card] ?? 0]));
}
