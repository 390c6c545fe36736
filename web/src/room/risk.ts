import type { Risk, View } from '../wire';

/** The percentages from which a draw has some risk, and a high one. */
export const HEAT = { some: 15, high: 34 };
export type Heat = 'low' | keyof typeof HEAT;

/** Only certainty is shown as 0% or 100%. */
export function percentOf({ fatto, among }: Risk): number {
  const exact = (100 * fatto) / among;
  return fatto === 0 || fatto === among ? exact : Math.min(99, Math.max(1, Math.round(exact)));
}

export function heatOf(risk: Risk): Heat {
  const percent = percentOf(risk);
  return percent >= HEAT.high ? 'high' : percent >= HEAT.some ? 'some' : 'low';
}

/** The risk of a turn's draw as anyone can count it, whatever this viewer has peeked at. */
export function publicRisk({ cards_in_game, discard, deck_size }: View): Risk {
  const spent = discard.filter((card) => card === 'fatto').length;
  return { fatto: (cards_in_game.fatto ?? 0) - spent, among: deck_size };
}
