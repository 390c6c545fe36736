// The table challenges that this browser has seen, in rooms and in the companion. `Seen` in Rust has the format.
import { MAX_SEEN_CARDS } from '../limits';
import { recall, remember } from '../storage';

export interface Mark {
  /** A bit for each prompt of the present round that has been dealt. */
  used: bigint;
  round: number;
}

/** By each card's key, the least recent first. */
export type Seen = Map<number, Mark>;

/** Our cards have ids below this, which are their keys. A pack's ids count from it. */
export const FIRST_PACK_ID = 1_000;
export const UNUSED: Mark = { used: 0n, round: 0 };
/** A socket takes 4 KiB in one message. */
const MESSAGE_CHARS = 3_500;
const CARD = /^([\da-f]{1,8})(?:\.([\da-f]{1,16})(?:\.([\da-f]{1,4}))?)?$/;

function read(text: string): Seen {
  const seen: Seen = new Map();
  for (const card of text.split(' ')) {
    const [, key, used = '0', round = '0'] = CARD.exec(card) ?? [];
    if (key) seen.set(parseInt(key, 16), { used: BigInt(`0x${used}`), round: parseInt(round, 16) });
  }
  return seen;
}

function write(cards: [number, Mark][]): string {
  const written = cards
    .slice(-MAX_SEEN_CARDS)
    .map(([key, { used, round }]) => [key, used, round].map((each) => each.toString(16)).join('.'));
  return written.map((card) => card.replace(/(\.0)+$/, '')).join(' ');
}

function joined(one: Mark, other: Mark): Mark {
  if (one.round !== other.round) return one.round > other.round ? one : other;
  return { used: one.used | other.used, round: one.round };
}

/** These cards, with none of their prompts used. */
export function seenOf(keys: number[]): Seen {
  return new Map(keys.map((key) => [key, UNUSED]));
}

export function recallSeen(): Seen {
  const text = recall<unknown>('seen', null);
  if (typeof text === 'string') return read(text);
  // The first release's companion had a list of its own.
  const drawn = recall<{ drawn?: number[] } | null>('companion', null)?.drawn ?? [];
  return seenOf(drawn.filter((id) => id < FIRST_PACK_ID));
}

export function rememberSeen(seen: Seen): void {
  remember('seen', write([...seen]));
}

/** Takes in what a room has seen, as the most recent. */
export function learn(inRoom: string): void {
  if (!inRoom) return;
  const seen = recallSeen();
  for (const [key, mark] of read(inRoom)) {
    const known = seen.get(key) ?? UNUSED;
    seen.delete(key);
    seen.set(key, joined(known, mark));
  }
  rememberSeen(seen);
}

/** The most recent of what a room lacks, as much as fits in a message. Empty if it lacks nothing. */
export function unknownTo(inRoom: string): string {
  const known = read(inRoom);
  const news = [...recallSeen()].filter(([key, mark]) => {
    const theirs = known.get(key);
    if (!theirs) return true;
    const { used, round } = joined(theirs, mark);
    return used !== theirs.used || round !== theirs.round;
  });
  const text = write(news);
  return text.length > MESSAGE_CHARS
    ? text.slice(text.indexOf(' ', text.length - MESSAGE_CHARS) + 1)
    : text;
}
