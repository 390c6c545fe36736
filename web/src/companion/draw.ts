// The draw that avoids what has been seen, by the rules of `Seen` in Rust.
import { UNUSED, type Mark, type Seen } from '../room/seen';
import type { DeckCard } from '../wire';
import { keyOf, promptsOf } from './cards';

const PROMPTS_IN_A_ROUND = 64;
const LAST_ROUND = 0xffff;
const STALEST = 8;

const anyOf = <T>(items: T[]): T | undefined => items[Math.floor(Math.random() * items.length)];
const roundsOf = (card: DeckCard): number => Math.ceil(promptsOf(card) / PROMPTS_IN_A_ROUND);
const bitOf = (prompt: number): bigint => 1n << BigInt(prompt % PROMPTS_IN_A_ROUND);

/** One of `cards` that has not been met, or else one of those met longest ago. */
export function freshest(cards: DeckCard[], seen: Seen): DeckCard | undefined {
  const fresh = cards.filter((card) => !seen.has(keyOf(card)));
  if (fresh.length > 0) return anyOf(fresh);
  const byKey = new Map(cards.map((card) => [keyOf(card), card]));
  const met = [...seen.keys()].flatMap((key) => byKey.get(key) ?? []);
  const older = met.slice(0, Math.ceil(cards.length / 2));
  const unworn = older.filter((card) => (seen.get(keyOf(card))?.round ?? 0) < roundsOf(card));
  const choice = Math.max(1, Math.min(STALEST, Math.floor(cards.length / 8)));
  return anyOf((unworn.length > 0 ? unworn : older).slice(0, choice));
}

function unused(card: DeckCard, { used, round }: Mark): number[] {
  const first = (round % roundsOf(card)) * PROMPTS_IN_A_ROUND;
  const length = Math.min(PROMPTS_IN_A_ROUND, promptsOf(card) - first);
  return Array.from({ length }, (_, place) => first + place).filter(
    (each) => !(used & bitOf(each)),
  );
}

function withPromptsLeft(card: DeckCard, mark: Mark): Mark {
  if (unused(card, mark).length > 0) return mark;
  return { used: 0n, round: Math.min(mark.round + 1, LAST_ROUND) };
}

/** Notes in `seen` that `card` is drawn, and gives a prompt that it has not dealt since it last dealt them all. */
export function drawPrompt(card: DeckCard, seen: Seen): number {
  const key = keyOf(card);
  const mark = withPromptsLeft(card, seen.get(key) ?? UNUSED);
  const prompt = anyOf(unused(card, mark)) ?? 0;
  const used = promptsOf(card) > 1 ? mark.used | bitOf(prompt) : mark.used;
  seen.delete(key);
  seen.set(key, withPromptsLeft(card, { ...mark, used }));
  return prompt;
}
