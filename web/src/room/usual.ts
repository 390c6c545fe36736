// The settings that this browser last hosted with. Games against bots neither use nor change them.
import { MAX_COPIES } from '../box';
import { t } from '../i18n/index.svelte';
import type { Length } from '../lengths';
import { recall, remember } from '../storage';
import type { Mode, Place } from '../wire';
import { lengthOf, rulesFor } from './length';
import type { Settings } from './settings';

/** What suits a call seldom suits a sofa, so one phone has settings of its own. */
export type Gathering = 'room' | 'phone';

export const DEADLINES = [30, 60, 120, null];

const fieldOf = (value: unknown, key: string): unknown => (Object(value) as never)[key];

const kept = (gathering: Gathering, ...path: string[]): unknown =>
  path.reduce(fieldOf, recall<unknown>(`usual.${gathering}`, null));

/** The values that the lobby offers, for each setting that is neither a switch nor a count. */
function offered(key: string): unknown[] {
  const { modes, directions, paces, lengths } = t.lobby.settings;
  const { places, sorts } = t.challenges.settings;
  const words: Record<string, object> = {
    mode: modes,
    direction: directions,
    pace: paces,
    length: lengths,
    place: places,
    sort: sorts,
    left_out: t.challenges.kinds,
  };
  return key === 'prompt_seconds' ? DEADLINES : Object.keys(words[key] ?? {});
}

/** `value` wherever it could have been chosen today, and `fresh` elsewhere. */
function sound<T>(value: unknown, fresh: T, key = ''): T {
  if (Array.isArray(fresh)) {
    return offered(key).filter((one) => Array.isArray(value) && value.includes(one)) as T;
  }
  if (fresh && typeof fresh === 'object') {
    const fields = Object.entries(fresh);
    return Object.fromEntries(
      fields.map(([key, part]) => [key, sound(fieldOf(value, key), part, key)]),
    ) as T;
  }
  const isCount = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_COPIES;
  const fits =
    key in t.cards
      ? isCount
      : offered(key).includes(value) || (typeof fresh === 'boolean' && value === !fresh);
  return fits ? (value as T) : fresh;
}

export function keepUsual(gathering: Gathering, { rules, options }: Settings): void {
  // A length is kept by its name, since a later release may tune its rules.
  remember(`usual.${gathering}`, { rules, options, length: lengthOf(rules) });
}

export function usualPlace(): Place {
  return sound<Place>(kept('room', 'options', 'challenges', 'place'), 'room', 'place');
}

export function usualLength(gathering: Gathering): Length {
  return sound<Length>(kept(gathering, 'length'), 'full', 'length');
}

export function usualMode(gathering: Gathering): Mode {
  return sound<Mode>(kept(gathering, 'rules', 'mode'), 'standard', 'mode');
}

/** For a new room, which has `fresh`. Who starts is never carried over: nothing offers a value for it. */
export function usualSettings(
  gathering: Gathering,
  fresh: Settings,
  length = usualLength(gathering),
): Settings {
  return {
    rules: { ...sound(kept(gathering, 'rules'), fresh.rules), ...rulesFor(length) },
    options: sound(kept(gathering, 'options'), fresh.options),
  };
}
