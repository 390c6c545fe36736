import type { Card } from './wire';

/** The cards of one printed box. */
export const BOX: Record<Card, number> = {
  fatto: 4,
  cartina: 6,
  previsione: 6,
  stop: 6,
  passa: 5,
  grazie: 4,
  aiuto: 3,
  specchio: 2,
  bianca: 9,
  bastarda: 5,
  impasta: 5,
};

export const MAX_COPIES = 50;
export const MAX_PLAYERS = 9;
