// The lengths of game that a table is offered. A room knows only their settings.
import { MAX_PLAYERS, MIN_PLAYERS } from '../box';
import { t } from '../i18n/index.svelte';
import { LENGTHS, type Length as WithCards } from '../lengths';
import { NIGHT_ROUNDS, ROADBLOCK_MS } from '../limits';
import type { Mode, Rules } from '../wire';
import type { Changes, Settings } from './settings';

type Night = `night${(typeof NIGHT_ROUNDS)[number]}`;

export const NIGHTS = NIGHT_ROUNDS.map((rounds): Night => `night${rounds}`);

export type Length = WithCards | Night | 'just_challenges';

export const ALL_LENGTHS = [...Object.keys(LENGTHS), ...NIGHTS, 'just_challenges'];

const isNight = (length: Length): length is Night => NIGHTS.includes(length as Night);
const roundsOf = (night: Night): number => Number(night.slice('night'.length));

/** The lobby offers nights and rounds without an end as one kind. */
export function kindOfLength(length: Length): keyof typeof t.lobby.settings.lengths {
  return isNight(length) || length === 'rounds' ? 'night' : length;
}

export function rulesFor(length: Length): Partial<Rules> {
  if (length === 'just_challenges') return { ...LENGTHS.full.rules, no_deck: length };
  return { ...LENGTHS[isNight(length) ? 'rounds' : length].rules, no_deck: undefined };
}

/** The settings that make this length, and that undo the others. */
export function settingsFor(length: Length): Changes {
  const night = isNight(length) ? { rounds: roundsOf(length) } : null;
  return { rules: rulesFor(length), options: { night } };
}

/** The nearest, since a stored room or another client may mix them. */
export function lengthOf({ rules, options }: Settings): Length {
  if (rules.no_deck === 'just_challenges') return rules.no_deck;
  if (!rules.first_out_loses) return rules.quick_deck ? 'quick' : 'full';
  const night = `night${options.night?.rounds}` as Length;
  return isNight(night) ? night : 'rounds';
}

export function isExactly(settings: Settings): boolean {
  const wanted = Object.entries(rulesFor(lengthOf(settings)));
  return wanted.every(([rule, value]) => settings.rules[rule as keyof Rules] === value);
}

export function wordLength(length: Length): string {
  const words = t.lobby.settings;
  if (isNight(length)) return words.rounds.count({ count: roundsOf(length) });
  return length === 'rounds' ? words.rounds.endless : words.lengths[length].label;
}

/** A table that is still too small is given the minutes of the smallest. */
export function wordMinutes(length: Length, mode: Mode, players: number): string {
  if (length === 'just_challenges') return t.lobby.settings.noCards;
  const seats = Math.min(Math.max(players, MIN_PLAYERS), MAX_PLAYERS);
  const each = LENGTHS[isNight(length) ? 'rounds' : length].minutes[mode][seats - MIN_PLAYERS] ?? 0;
  const minutes = Math.round(
    isNight(length) ? roundsOf(length) * (each + ROADBLOCK_MS / 60_000) : each,
  );
  return t.lobby.settings[length === 'rounds' ? 'minutesEach' : 'minutes']({ minutes });
}
