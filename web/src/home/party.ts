// The people who play on this one phone.
import { MIN_PLAYERS } from '../box';
import { AVATARS, MAX_NAME_CHARS } from '../limits';
import { backend, type Identity } from '../net';
import { readers } from '../readers.svelte';
import { changesFor, type Cardboard } from '../room/cardboard';
import { kindOf } from '../room/games';
import { lastIdentity } from '../room/identity';
import type { Length } from '../room/length';
import { nameFriend } from '../room/prefs.svelte';
import { heldSeats, holdSeat, type Opening, type Opponents, type Seat } from '../room/seats';
import { usualLength } from '../room/usual';
import { router } from '../router.svelte';
import { recall, remember } from '../storage';
import type { Language, NoDeck } from '../wire';

export interface Person extends Identity {
  /** If one was picked for them just now. */
  language?: Language;
}

/** None if they read the phone's. */
export const languageOf = ({ name, language }: Person): Language | undefined =>
  language ?? readers.named(name.trim());

export interface Party {
  people: Person[];
  bots: Opponents;
  length: Length;
  /** They have the real cards. */
  cardboard?: Cardboard;
}

/** The first avatar from `start` on that none of `people` has. */
export function freeAvatar(people: Identity[], start: number): number {
  const inTurn = Array.from({ length: AVATARS }, (_, step) => (start + step) % AVATARS);
  return inTurn.find((avatar) => people.every((person) => person.avatar !== avatar)) ?? 0;
}

/** Newest first. */
const evenings = (): Seat[] => heldSeats().filter((seat) => kindOf(seat) === 'phone');

/** The latest evening on this phone at which just these people played this kind of game, however they sat. */
export function eveningOf(people: Identity[], noDeck?: NoDeck): Seat | undefined {
  const roll = (people: Identity[]): string =>
    JSON.stringify(people.map(({ name }) => name.trim().toLowerCase()).sort());
  return evenings().find(
    ({ about }) =>
      about &&
      about.stage !== 'new' &&
      about.noDeck === noDeck &&
      roll(about.people) === roll(people),
  );
}

/** Those who played last time, as their room last had them, or else this browser's player and a blank. */
export function lastParty(): Party {
  const own = lastIdentity();
  const people = [own, { name: '', avatar: freeAvatar([own], own.avatar) }];
  const first: Omit<Party, 'length'> = { people, bots: { level: 'medium', count: 0 } };
  const party = recall('party', first);
  const seated = evenings()[0]?.about?.people ?? [];
  return {
    ...party,
    ...(seated.length >= MIN_PLAYERS && { people: seated }),
    length: usualLength('phone'),
  };
}

/** The room has the last word. This finds the usual faults before half a room has been made. */
export function isBadName(name: string): boolean {
  return [...name].length > MAX_NAME_CHARS || !/[\p{L}\p{N}\p{P}\p{S}]/u.test(name);
}

/** Makes a room with everyone seated on this phone, and goes there. */
export async function seatParty(party: Party, then: Opening['then']): Promise<void> {
  const from = router.route;
  const { bots, length, cardboard } = party;
  const people = party.people.map(({ name, avatar }) => ({ name, avatar }));
  const [first, ...others] = people as [Identity, ...Identity[]];
  remember('party', { people, bots });
  const { code, token } = await backend.makeSoloRoom(first);
  // The browser's own preferences go to its player, wherever they sit.
  const ownName = lastIdentity().name || first.name;
  const own = people.find(({ name }) => name === ownName);
  if (first !== own) nameFriend(token, first.name);
  const friends: string[] = [];
  for (const person of others) {
    const friend = await backend.joinRoom(code, person, token);
    if (person !== own) nameFriend(friend, person.name);
    friends.push(friend);
  }
  for (const [place, seat] of [token, ...friends].entries()) {
    const person = party.people[place] as Person;
    const language = languageOf(person);
    if (language) readers.set({ token: seat, name: person.name, language });
  }
  if (cardboard?.pack) await backend.setPack(code, token, cardboard.pack);
  // The engine's first download can be slow, and whoever has gone elsewhere is not pulled back.
  if (router.route !== from) return backend.forget(code);
  const game = cardboard
    ? { length: 'full' as const, once: changesFor(cardboard) }
    : { bots, length };
  holdSeat({ code, token, friends, opening: { gathering: 'phone', ...game, then } });
  router.replace({ page: 'room', code });
}
