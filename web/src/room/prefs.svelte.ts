import { locale } from '../i18n/index.svelte';
import { readers } from '../readers.svelte';
import { recall, remember } from '../storage';
import type { Prefs } from '../wire';

type Chosen = Omit<Prefs, 'language' | 'fingers'>;

/** Someone else who has played on this phone. */
interface Friend {
  token: string;
  name: string;
  chosen: Partial<Chosen>;
}

/** Enough to fill every room in which this browser holds a seat. */
const MOST_FRIENDS = 100;

const DEFAULTS: Chosen = {
  no_physical: false,
  no_hearing: false,
  no_speech: false,
  without: { colour: false, sight: false, speed: false },
};

let chosen: Chosen = $state.raw({ ...DEFAULTS, ...recall<Partial<Chosen>>('prefs', {}) });

/** Newest first. */
let friends: Friend[] = $state.raw(recall<Friend[]>('friends', []));

const friendAt = (token?: string | null): Friend | undefined =>
  friends.find((friend) => friend.token === token);

function keep(friend: Friend): void {
  const others = friends.filter(({ token }) => token !== friend.token);
  friends = [friend, ...others].slice(0, MOST_FRIENDS);
  remember('friends', friends);
}

/**
 * What this browser's player has chosen for themselves in every room, or else the friend whose seat
 * is `token`. Reading it is reactive.
 */
export function currentPrefs(token?: string | null): Prefs {
  const fingers = 'matchMedia' in globalThis && matchMedia('(pointer: coarse)').matches ? 2 : 1;
  return {
    ...DEFAULTS,
    ...(friendAt(token)?.chosen ?? chosen),
    language: readers.at(token) ?? locale.own,
    fingers,
  };
}

export function changePrefs(change: Partial<Chosen>, token?: string | null): void {
  const friend = friendAt(token);
  if (friend) return keep({ ...friend, chosen: { ...friend.chosen, ...change } });
  chosen = { ...chosen, ...change };
  remember('prefs', chosen);
}

/** Says whose seat `token` is. A new one starts with what they chose last time on this phone. */
export function nameFriend(token: string, name: string): void {
  const known = friendAt(token) ?? friends.find((friend) => friend.name === name);
  keep({ token, name, chosen: known?.chosen ?? {} });
}

export function friendName(token: string): string | undefined {
  return friendAt(token)?.name;
}

export function isFriend(token: string | null): boolean {
  return friendAt(token) !== undefined;
}
