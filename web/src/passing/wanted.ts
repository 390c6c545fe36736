// Whom the game wants, among the seats on this phone. None of it depends on a hand.
import type { SeenEvent, State } from '../wire';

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

/**
 * On one phone, who should see their hand before any card can be answered: round the table, up to
 * whoever starts and so sees theirs anyway. It is over with the first card, or the first draw here.
 */
export function firstLookers({ view, room }: State, log: SeenEvent[], here: number[]): number[] {
  const hasBegun = (event: SeenEvent): boolean =>
    event.type === 'played' ||
    ((event.type === 'drew' || event.type === 'drew_fatto') && here.includes(event.seat));
  if (view?.phase !== 'turn' || !room.one_phone || room.paused || log.some(hasBegun)) return [];
  const inOrder = [
    ...here.filter((seat) => seat > view.turn),
    ...here.filter((seat) => seat < view.turn),
  ];
  return inOrder.filter((seat) => view.hand_sizes[seat] && !room.players[seat]?.autopilot);
}
