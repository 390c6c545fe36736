import type { Identity } from '../net';
import { recall, remember } from '../storage';
import type { BotLevel, Character, NoDeck, Place } from '../wire';
import type { Length } from './length';
import type { Changes } from './settings';

export interface Opponents {
  level: BotLevel;
  count: number;
  /** They take the first of the `count` seats. */
  characters?: Character[];
  /** For someone who plays them alone. */
  length?: Length;
}

export function castOf({ count, characters = [] }: Opponents): Character[] {
  return characters.slice(0, count);
}

/** What to deal at once, in a room that nobody was invited to. */
export type Solo = Opponents | 'tutorial';

/** How a room among friends begins: with its host's usual settings, and these answers over them. */
export interface Opening {
  /** Whose usual settings these are. Without one, those of a room that friends are invited to. */
  gathering?: 'phone';
  bots?: Opponents;
  length?: Length;
  /** Without one, everyone is round this phone or the shared screen. */
  place?: Place;
  /** For this room alone: with these, none of its settings become usual. */
  once?: Changes;
  then: 'deal' | 'lobby';
}

/** A room as this browser last saw it. */
export interface About {
  people: Identity[];
  bots: string[];
  stage: 'new' | 'playing' | 'finished';
  /** It was made for one phone. */
  phone?: boolean;
  noDeck?: NoDeck;
  /** By `Date.now()`. */
  at: number;
}

export interface Seat {
  code: string;
  token: string;
  /** The tokens of the other seats on this phone. */
  friends?: string[];
  solo?: Solo;
  /** Until the room has first been opened. */
  opening?: Opening;
  /** When there was last something here to come back to, by `Date.now()`. */
  liveAt?: number;
  about?: About;
  /** Asked of the host and not yet handed over, or left and the room not yet told. */
  pending?: 'asked' | 'leaving';
}

/**
 * Tokens that their room did not know. The server may be on the wrong database, so they are set
 * aside for this visit only.
 */
const setAside = new Set<string>();

const stored = (): Seat[] => recall<Seat[]>('seats', []);

/** If a phone's first token goes, a friend's takes its place. */
function without(seats: Seat[], goes: (token: string) => boolean): Seat[] {
  return seats.flatMap((seat) => {
    const [token, ...friends] = tokensOf(seat).filter((token) => !goes(token));
    return token ? [{ ...seat, token, friends: friends.length > 0 ? friends : undefined }] : [];
  });
}

/** The seats this browser holds, newest first, and at most one in a room. */
export function heldSeats(): Seat[] {
  return without(stored(), (token) => setAside.has(token));
}

export function seatIn(code: string): Seat | undefined {
  return heldSeats().find((seat) => seat.code === code);
}

export function tokenFor(code: string): string | null {
  return seatIn(code)?.token ?? null;
}

/** Every seat on this phone, its own first. */
export function tokensOf({ token, friends = [] }: Seat): string[] {
  return [token, ...friends];
}

/**
 * Keeps `seat`, unless this browser holds another in the same room, and says whether it did.
 * Its friends and `about` stay if it does not mention them.
 */
export function holdSeat(seat: Seat): boolean {
  if ((tokenFor(seat.code) ?? seat.token) !== seat.token) return false;
  const others = stored().filter(({ code }) => code !== seat.code);
  setAside.delete(seat.token);
  const held = seatIn(seat.code);
  const { friends = held?.friends, about = held?.about } = seat;
  remember('seats', [{ ...seat, friends, about }, ...others]);
  return true;
}

/** With a friend on the phone it is no longer a game against bots. */
export function addFriend(code: string, friend: string): void {
  const seat = seatIn(code);
  if (seat) changeSeat(seat.token, { friends: [...(seat.friends ?? []), friend], solo: undefined });
}

/** `token` may be any of the phone's. */
export function changeSeat(token: string, change: Partial<Seat>): void {
  const seats = stored().map((seat) =>
    tokensOf(seat).includes(token) ? { ...seat, ...change } : seat,
  );
  remember('seats', seats);
}

export function setSeatAside(token: string): void {
  setAside.add(token);
}

/** Takes one seat off this phone. Any others in its room stay. */
export function dropSeat(dropped: string): void {
  const seats = without(stored(), (token) => token === dropped);
  remember('seats', seats);
}
