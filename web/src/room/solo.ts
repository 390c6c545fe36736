import { failureOf, type Failure } from '../failure';
import { t } from '../i18n/index.svelte';
import { wordError } from '../i18n/refusals';
import { recall, remember } from '../storage';
import { toast, toastDuring } from '../ui/toasts.svelte';
import type { BotLevel, Character } from '../wire';
import { NEAREST_LEVEL } from './characters';
import { makeRoomAlone } from './enter';
import { keepIdentity, lastIdentity } from './identity';
import { ALL_LENGTHS, rulesFor, type Length } from './length';
import type { Solo } from './seats';

const BAD_NAME: Failure['code'][] = ['bad_name', 'too_large'];

let starting = false;

async function makeSoloRoom(solo: Solo): Promise<void> {
  const identity = lastIdentity();
  keepIdentity(identity);
  try {
    await makeRoomAlone({ ...identity, name: identity.name || t.common.guest }, solo);
  } catch (error) {
    // The name may have been kept under other rules, and here there is no form to mend it in.
    if (!identity.name || !BAD_NAME.includes(failureOf(error).code)) throw error;
    keepIdentity({ ...identity, name: '' });
    await makeSoloRoom(solo);
  }
}

async function start(solo: Solo): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    await toastDuring(makeSoloRoom(solo), t.home.shuffling);
  } catch (error) {
    toast(wordError(error));
  } finally {
    starting = false;
  }
}

/** Makes a room, goes there and deals against `count` bots. A failure is shown as a toast. */
export function playBots(level: BotLevel, count: number, characters?: Character[]): Promise<void> {
  return start({ level, count, characters, length: lengthAlone() });
}

/** Always with the cards, since a game without them counts for nothing. */
export function duel(character: Character): Promise<void> {
  const length = rulesFor(lengthAlone()).no_deck ? 'full' : lengthAlone();
  return start({ level: NEAREST_LEVEL[character], count: 1, characters: [character], length });
}

/** The same for the guided hand. */
export function startTutorial(): Promise<void> {
  return start('tutorial');
}

/** Whether this browser has never been dealt a hand. */
export function isNewcomer(): boolean {
  return !recall('played', false);
}

export function notePlayed(): void {
  remember('played', true);
}

/** The length of games against bots. */
export function lengthAlone(): Length {
  const length = recall<Length>('lengthAlone', 'full');
  return ALL_LENGTHS.includes(length) ? length : 'full';
}

export function setLengthAlone(length: Length): void {
  remember('lengthAlone', length);
}
