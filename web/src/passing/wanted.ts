// Whom the game wants, among the seats on this phone. None of it depends on a hand.
import type { State } from '../wire';

/** The seats in `here` that are asked, and that no bot is playing. */
function askedOf({ view, room }: State, here: number[]): number[] {
  if (!view || room.paused) return [];
  return view.asked.filter((seat) => here.includes(seat) && !room.players[seat]?.autopilot);
}

/** Who must take the phone, for a choice that is made in private. */
export function wantedAlone(state: State, here: number[]): number | null {
  return state.view?.chain || state.challenge ? null : (askedOf(state, here)[0] ?? null);
}

/** Who may answer the card that has just been played. */
export function askedInWindow(state: State, here: number[]): number[] {
  return state.view?.chain ? askedOf(state, here) : [];
}
