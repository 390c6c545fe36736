// What is on the stage from state to state. This alone is in the first load.
import type { Card, Chain, Play, SeenEvent, State } from '../wire';

/** The game does not wait for a payoff, and its next move ends one. */
export const PAYOFF_MS = 1300;

export interface Performance {
  chain: Chain;
  /** Tells one played card from the next, and is the same on every screen. */
  take: number;
  /** The window has closed, and this is its payoff. */
  ended: boolean;
}

const INTERLUDES = ['rescue', 'hide', 'give', 'aim', 'name'] as const;

/** A scene for those who wait while one player decides. It holds public facts only. */
export interface Interlude {
  about: (typeof INTERLUDES)[number];
  /** Who decides. */
  seat: number;
  /** Who is given to, or asked for the named card. */
  other: number | null;
  card: Card;
  take: number;
  ended: boolean;
}

export type Show = Performance | Interlude;

/** The last answer has no window of its own if nobody else holds a card. */
function asResolved(chain: Chain, events: SeenEvent[]): Chain {
  const verdict = events.find(
    (event) => event.type === 'cancelled' || event.type === 'turned_back',
  );
  return {
    ...chain,
    responses: [...chain.responses, ...events.filter((event) => event.type === 'responded')],
    outcome: verdict?.type ?? 'takes_effect',
  };
}

export function interludeOf({ view, room, seat: viewer }: State): Interlude | null {
  if (!view || room.skipping) return null;
  const { phase, choice, turn, discard, deck_size } = view;
  const about = INTERLUDES.find((name) => name === phase);
  const { seat, card, other } = choice ?? { seat: turn, card: 'fatto', other: null };
  if (!about || (seat === viewer && !room.players[seat]?.autopilot)) return null;
  return { about, seat, other, card, take: discard.length + deck_size, ended: false };
}

/** A CARTINA that opens no window and a named card end as their cards' acts do. */
function payoffOf(shown: Interlude, events: SeenEvent[]): Show | null {
  const ending = (play: Play): Performance => {
    const chain: Chain = { play, responses: [], against: null, outcome: 'takes_effect' };
    return { chain, take: shown.take, ended: true };
  };
  const [first] = events;
  if (first?.type === 'played') return ending(first.play);
  if (first?.type === 'named') {
    return ending({ seat: first.seat, card: 'bianca', against: first.target, name: first.card });
  }
  return first?.type === 'hid' || first?.type === 'moved' ? { ...shown, ended: true } : null;
}

export function nextShow(shown: Show | null, state: State): Show | null {
  const { view, events } = state;
  if (!view || state.room.skipping) return null;
  const { chain, discard } = view;
  if (chain) return { chain, take: discard.length - chain.responses.length, ended: false };
  const interlude = interludeOf(state);
  // A state with a log follows a gap, in which anything may have happened.
  if (!shown || state.log) return interlude;
  if (shown.ended) return events.length > 0 ? interlude : shown;
  if (events.some(({ type }) => type === 'found_nothing')) return interlude;
  if ('about' in shown) return payoffOf(shown, events) ?? interlude;
  return { ...shown, chain: asResolved(shown.chain, events), ended: true };
}
