import { recall, remember } from '../storage';
import type { BotLevel } from '../wire';

export interface Opponents {
  level: BotLevel;
  count: number;
}

/** What to deal at once, in a room that nobody was invited to. */
export type Solo = Opponents | 'tutorial';

export interface Seat {
  code: string;
  token: string;
  solo?: Solo;
  /** When there was last something here to come back to, by `Date.now()`. */
  liveAt?: number;
}

const MOST_KEPT = 12;

/** The seats this browser holds, newest first. */
export function heldSeats(): Seat[] {
  return recall<Seat[]>('seats', []);
}

export function seatIn(code: string): Seat | undefined {
  return heldSeats().find((seat) => seat.code === code);
}

export function tokenFor(code: string): string | null {
  return seatIn(code)?.token ?? null;
}

export function holdSeat(seat: Seat): void {
  // Games against bots must not crowd out a seat among friends.
  const others = heldSeats().filter(({ code, solo }) => code !== seat.code && !(solo && seat.solo));
  remember('seats', [seat, ...others].slice(0, MOST_KEPT));
}

export function dropSeat(token: string): void {
  const others = heldSeats().filter((seat) => seat.token !== token);
  remember('seats', others);
}
