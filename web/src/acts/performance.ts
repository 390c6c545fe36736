// What is on the stage from state to state. This alone is in the first load.
import type { Chain, SeenEvent, State } from '../wire';

/** The game does not wait for a payoff, and its next move ends one. */
export const PAYOFF_MS = 1300;

export interface Performance {
  chain: Chain;
  /** Tells one played card from the next, and is the same on every screen. */
  take: number;
  /** The window has closed, and this is its payoff. */
  ended: boolean;
}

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

export function nextPerformance(shown: Performance | null, state: State): Performance | null {
  const { view, events } = state;
  if (!view || state.room.skipping) return null;
  const { chain, discard } = view;
  if (chain) return { chain, take: discard.length - chain.responses.length, ended: false };
  // A state with a log follows a gap, in which anything may have happened.
  if (!shown || state.log) return null;
  if (shown.ended) return events.length > 0 ? null : shown;
  if (events.some(({ type }) => type === 'found_nothing')) return null;
  return { ...shown, chain: asResolved(shown.chain, events), ended: true };
}
