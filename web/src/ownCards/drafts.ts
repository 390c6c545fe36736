// What each person on this phone is writing. It is kept until the room shows it as a card.
import { recall, remember } from '../storage';
import type { OwnCard } from '../wire';

export interface Draft {
  text: string;
  seconds: number;
  /** Sent, and not changed since. */
  sent?: boolean;
}

interface Kept {
  code: string;
  byPlayer: Record<number, Draft>;
}

const BLANK: Draft = { text: '', seconds: 30 };

/** Only the last room's are kept. */
function keptIn(code: string): Kept['byPlayer'] {
  const kept = recall<Kept | null>('drafts', null);
  return kept?.code === code ? kept.byPlayer : {};
}

export function draftOf(code: string, player: number): Draft {
  return keptIn(code)[player] ?? BLANK;
}

export function keepDraft(code: string, player: number, draft: Draft): void {
  remember('drafts', { code, byPlayer: { ...keptIn(code), [player]: draft } } satisfies Kept);
}

/** The room tidies spaces, accents and invisible marks. */
const gist = (text: string): string => text.replace(/[\s\p{C}]/gu, '').normalize();

/** Whether the draft has become one of `cards`. */
export function isTaken({ text, seconds, sent }: Draft, cards: OwnCard[]): boolean {
  const isIt = (card: OwnCard): boolean =>
    card.seconds === seconds && gist(card.text) === gist(text);
  return sent === true && cards.some(isIt);
}
