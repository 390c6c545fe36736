// Who and what a performance shows.
import type { Card, Play } from '../wire';
import type { Performance } from './performance';

export type ActName = Exclude<Card, 'fatto' | 'stop' | 'specchio'> | 'bianche';

export interface Bill {
  act: ActName | null;
  /** The card's own act, that act the other way round, or the pile of answers that stopped it. */
  scene: 'act' | 'turned' | 'fight';
  /** Whoever is for the card stands on the left, and whoever is against it on the right. */
  left: number;
  right: number | null;
}

function actOf({ card, name }: Play): ActName | null {
  if (card === 'fatto' || card === 'stop' || card === 'specchio') return null;
  return name ? 'bianche' : card;
}

export function billOf({ chain, ended }: Performance): Bill {
  const { play, responses, outcome } = chain;
  const act = actOf(play);
  const [left, right] = [play.seat, play.against];
  if (outcome === 'takes_effect' && (ended || responses.length === 0)) {
    return { act, scene: 'act', left, right };
  }
  if (outcome === 'turned_back' && (ended || responses.length === 1)) {
    return { act, scene: 'turned', left, right };
  }
  const seats = [play, ...responses].map(({ seat }) => seat);
  return {
    act,
    scene: 'fight',
    left: seats.findLast((_, index) => index % 2 === 0) ?? left,
    right: seats.findLast((_, index) => index % 2 === 1) ?? right,
  };
}
