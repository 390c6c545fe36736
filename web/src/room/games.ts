// This browser's seats, as the games that its player can go back to.
import { failureOf } from '../failure';
import { backend } from '../net';
import type { State } from '../wire';
import { Departure } from './departure';
import { typedName } from './namesakes';
import { isNightOn } from './night';
import { dropSeat, heldSeats, tokensOf, type About, type Seat } from './seats';

export type Kind = 'bots' | 'lesson' | 'phone' | 'room';

/** Of those with no game under way. One phone's evenings have standings, and all stay. */
const MOST_KEPT: Record<Kind, number> = { bots: 5, lesson: 1, phone: Infinity, room: 30 };
const RECENT_MS = 12 * 60 * 60 * 1000;

export function kindOf({ code, solo, opening, about }: Seat): Kind {
  if (solo) return solo === 'tutorial' ? 'lesson' : 'bots';
  return about?.phone || opening?.gathering || !backend.invitesTo(code) ? 'phone' : 'room';
}

export function aboutOf({ room, view }: State): Omit<About, 'at' | 'phone'> {
  const players = room.players.filter(({ gone }) => !gone);
  const isOpen = (view && view.phase !== 'over' && !room.only_bots) || isNightOn(room);
  return {
    people: players
      .filter(({ bot }) => !bot)
      .map((person) => ({ name: typedName(person), avatar: person.avatar })),
    bots: players.filter(({ bot }) => bot).map(({ name }) => name),
    noDeck: room.rules.no_deck,
    stage: isOpen ? 'playing' : room.game > 0 ? 'finished' : 'new',
  };
}

/** A seat from before `about` says only that there was something to come back to. */
export function isUnfinished({ about, liveAt }: Seat): boolean {
  return about ? about.stage === 'playing' : liveAt !== undefined;
}

/** Those that the home page leads back to, newest first. */
export function liveGames(): Seat[] {
  return heldSeats().filter(
    (seat) => seat.liveAt && (isUnfinished(seat) || Date.now() - seat.liveAt < RECENT_MS),
  );
}

/** A room on a server is left, and goes on for the others. */
export function deleteGame(seat: Seat): void {
  forget(seat);
  if (!backend.invitesTo(seat.code)) return;
  for (const token of tokensOf(seat)) new Departure({ code: seat.code, token });
}

/** Never one that is unfinished. */
export function forgetOldGames(): void {
  const idle = heldSeats().filter((seat) => !isUnfinished(seat) && !seat.pending);
  for (const [kind, most] of Object.entries(MOST_KEPT)) {
    const ofKind = idle.filter((seat) => kindOf(seat) === kind);
    ofKind.slice(most).forEach(forget);
  }
}

function forget(seat: Seat): void {
  tokensOf(seat).forEach(dropSeat);
  backend.forget(seat.code).catch(failureOf);
}
