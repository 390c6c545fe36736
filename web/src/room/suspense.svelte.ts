// With a TV in the room, every screen keeps some news back for the same short beat, so that none spoils it.
import type { State } from '../wire';
import { heatOf, publicRisk } from './risk';

export const BEAT_MS = 900;
/** A phone gives up no part of a deadline that is shorter than this. */
const ROOMY_SECONDS = 20;

export type Beat = { type: 'draw'; seat: number } | { type: 'verdict' };

/** Goes by public facts alone, and never by how the draw or the vote came out. */
function beatBetween(shown: State, next: State, isTv: boolean): Beat | null {
  const { room, log, events, challenge } = next;
  if (!(isTv || room.tv) || !shown.view || log || room.skipping) return null;
  if (shown.challenge?.stage === 'voting' && challenge?.stage === 'result') {
    // The TV spends this time turning the votes over.
    return isTv ? null : { type: 'verdict' };
  }
  const [first] = events;
  if (first?.type !== 'drew' && first?.type !== 'drew_fatto') return null;
  const { show_risk, prompt_seconds } = room.options;
  if (!isTv && (prompt_seconds ?? Infinity) < ROOMY_SECONDS) return null;
  // Where the table hides the risk, a beat for some draws only would show it.
  if (show_risk && heatOf(publicRisk(shown.view)) === 'low') return null;
  return { type: 'draw', seat: first.seat };
}

/** Passes a connection's states on in their order, none of them more than a beat late. */
export class Suspense {
  /** What is being kept back. It is still set while the news is told. */
  beat: Beat | null = $state.raw(null);
  /** Whether this screen is itself the TV. */
  isTv = false;

  readonly #show: (state: State, receivedAt: number) => void;
  #latest: State | undefined;
  #held: [state: State, receivedAt: number][] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(show: (state: State, receivedAt: number) => void) {
    this.#show = show;
  }

  receive(state: State): void {
    const shown = this.#latest;
    this.#latest = state;
    // The game has moved on, or the connection is new.
    if (state.log || state.prompt !== shown?.prompt || state.events.length > 0) this.end();
    this.#held.push([state, performance.now()]);
    if (this.beat) return;
    this.beat = shown ? beatBetween(shown, state, this.isTv) : null;
    if (this.beat) this.#timer = setTimeout(() => this.end(), BEAT_MS);
    else this.end();
  }

  /** Shows the present at once. */
  end(): void {
    clearTimeout(this.#timer);
    for (const held of this.#held.splice(0)) this.#show(...held);
    this.beat = null;
  }
}
