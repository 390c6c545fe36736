// The settings that this browser last hosted with. Games against bots neither use nor change them.
import * as v from 'valibot';
import { MAX_COPIES } from '../box';
import { t } from '../i18n/index.svelte';
import { recall, remember } from '../storage';
import type { Mode, Place } from '../wire';
import { ALL_LENGTHS, lengthOf, settingsFor, type Length } from './length';
import { withChanges, type Settings } from './settings';

/** What suits a call seldom suits a sofa, so one phone has settings of its own. */
export type Gathering = 'room' | 'phone';

export const DEADLINES = [30, 60, 120, null];

/** The values that the lobby offers, for each setting that is neither a switch nor a count. */
function offered(key: string): unknown[] {
  const { modes, directions, paces } = t.lobby.settings;
  const { places, sorts } = t.challenges.settings;
  const words: Record<string, object> = {
    mode: modes,
    direction: directions,
    pace: paces,
    place: places,
    sort: sorts,
    left_out: t.challenges.kinds,
  };
  if (key === 'length') return ALL_LENGTHS;
  return key === 'prompt_seconds' ? DEADLINES : Object.keys(words[key] ?? {});
}

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_COPIES));

/** Takes what is shaped like `fresh` and could have been chosen today, and has `fresh` for any other part. */
function schemaOf(fresh: unknown, key = ''): v.GenericSchema {
  return v.fallback(partOf(fresh, key), fresh);
}

function partOf(fresh: unknown, key: string): v.GenericSchema {
  const isOffered = (value: unknown): boolean => offered(key).includes(value);
  if (typeof fresh === 'boolean') return v.boolean();
  if (key in t.cards) return COUNT;
  if (Array.isArray(fresh)) return v.pipe(v.array(v.unknown()), v.filterItems(isOffered));
  if (!fresh || typeof fresh !== 'object') return v.custom(isOffered);
  const present = Object.entries(fresh).filter(([, part]) => part !== undefined);
  const parts = present.map(([key, part]) => [key, schemaOf(part, key)]);
  return v.object(Object.fromEntries(parts));
}

function kept<Shape>(gathering: Gathering, fresh: Shape): Shape {
  return v.parse(schemaOf(fresh), recall(`usual.${gathering}`, null)) as Shape;
}

export function keepUsual(gathering: Gathering, { rules, options }: Settings): void {
  // A length is kept by its name, since a later release may tune its rules.
  remember(`usual.${gathering}`, { rules, options, length: lengthOf({ rules, options }) });
}

export function usualPlace(): Place {
  return kept('room', { options: { challenges: { place: 'room' as Place } } }).options.challenges
    .place;
}

export function usualLength(gathering: Gathering): Length {
  return kept(gathering, { length: 'full' as Length }).length;
}

export function usualMode(gathering: Gathering): Mode {
  return kept(gathering, { rules: { mode: 'standard' as Mode } }).rules.mode;
}

/** For a new room, which has `fresh`. Who starts is never carried over: nothing offers a value for it. */
export function usualSettings(
  gathering: Gathering,
  fresh: Settings,
  length = usualLength(gathering),
): Settings {
  const usual = kept(gathering, { rules: fresh.rules, options: fresh.options });
  return withChanges(usual, settingsFor(length));
}
