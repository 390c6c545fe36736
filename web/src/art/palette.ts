export const INK = '#1b1423';
export const GOLD = '#ffc933';

/** Each card's colour, in the order in which cards are listed. */
export const CARD_COLOURS = {
  fatto: '#3a2f4d',
  cartina: '#86d93b',
  stop: '#f5453f',
  specchio: '#c9b8fa',
  previsione: '#5b6cf5',
  impasta: '#ffd23a',
  passa: '#4fc3ff',
  bastarda: '#fa58a8',
  grazie: '#ff9430',
  aiuto: '#1fcfb2',
  bianca: '#e9e4da',
};

export type Card = keyof typeof CARD_COLOURS;

export const CARDS = Object.keys(CARD_COLOURS) as Card[];
