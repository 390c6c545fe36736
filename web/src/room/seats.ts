import { recall, remember } from '../storage';

interface Seat {
  code: string;
  token: string;
  /** A game against bots, which nobody was invited to. */
  solo?: boolean;
}

const MOST_KEPT = 12;

/** The seats this browser holds, newest first. */
export function heldSeats(): Seat[] {
  return recall<Seat[]>('seats', []);
}

export function tokenFor(code: string): string | null {
  return heldSeats().find((seat) => seat.code === code)?.token ?? null;
}

export function holdSeat(seat: Seat): void {
  const others = heldSeats().filter(({ code }) => code !== seat.code);
  remember('seats', [seat, ...others].slice(0, MOST_KEPT));
}

export function dropSeat(code: string): void {
  const others = heldSeats().filter((seat) => seat.code !== code);
  remember('seats', others);
}
