import { t } from '../i18n/index.svelte';
import { wordError } from '../i18n/refusals';
import { recall, remember } from '../storage';
import { toast } from '../ui/toasts.svelte';
import type { BotLevel } from '../wire';
import { makeRoom } from './enter';
import { keepIdentity, lastIdentity } from './identity';
import type { Solo } from './seats';

let starting = false;

async function start(solo: Solo): Promise<void> {
  if (starting) return;
  starting = true;
  const identity = lastIdentity();
  keepIdentity(identity);
  try {
    await makeRoom({ ...identity, name: identity.name || t.common.guest }, solo);
  } catch (error) {
    toast(wordError(error));
  } finally {
    starting = false;
  }
}

/** Makes a room, goes there and deals against `count` bots. A failure is shown as a toast. */
export function playBots(level: BotLevel, count: number): Promise<void> {
  return start({ level, count });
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
