// A look is one person's time with the phone. It begins with their tap, and this decides when it ends.
import type { SeenEvent, State } from '../wire';
import { askedInWindow, wantedAlone } from './wanted';

export interface Look {
  seat: number;
  game: number;
  /** The latest prompt that it has lasted into. */
  prompt: number;
  /** In a challenge it shows a secret or an answer, and never the hand. */
  during: 'choice' | 'wait' | 'challenge';
}

/** A look at `state`, which may be the public one. */
export function lookAt({ room, prompt, view, challenge }: State, seat: number): Look {
  const asked = view?.asked.includes(seat) ? 'choice' : 'wait';
  return { seat, game: room.game, prompt, during: challenge ? 'challenge' : asked };
}

/** What becomes of `look` now that its seat has been sent `state`. Null covers the phone. */
export function follow(look: Look, state: State, here: number[]): Look | null {
  const { seat } = look;
  if (!state.view || state.view.phase === 'over' || state.room.game !== look.game) return null;
  const others = here.filter((other) => other !== seat);
  if (state.prompt > look.prompt) return goesOn(look, state, others) ? lookAt(state, seat) : null;
  // They have backed out of a window, and the others must be able to reach it.
  const backedOut = state.prompt === look.prompt && state.legal.length === 0;
  return backedOut && askedInWindow(state, others).length > 0 ? null : look;
}

function goesOn({ seat, during }: Look, state: State, others: number[]): boolean {
  const { view, challenge, events } = state;
  if (!view) return false;
  // Only its player is sent a secret. Anything else in a challenge has the whole table watching.
  if (challenge) return challenge.task.type === 'table' && challenge.task.secret !== null;
  if (during === 'challenge' || askedInWindow(state, others).length > 0) return false;
  if (during === 'wait' || view.asked.includes(seat)) return true;
  // Their part is over. The phone stays with them to show a new card, or if nobody else needs it.
  if (events.some((event) => bringsCard(event, seat))) return true;
  if (!view.alive[seat] || wantedAlone(state, others) !== null) return false;
  return view.turn === seat || !others.some((other) => view.alive[other]);
}

function bringsCard(event: SeenEvent, seat: number): boolean {
  return event.type === 'drew' ? event.seat === seat : event.type === 'moved' && event.to === seat;
}
