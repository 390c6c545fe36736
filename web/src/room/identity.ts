import { AVATARS } from '../limits';
import type { Identity } from '../net';
import { recall, remember } from '../storage';

/** The name and avatar that this browser last played with. The name is empty at first. */
export function lastIdentity(): Identity {
  return recall('identity', { name: '', avatar: Math.floor(Math.random() * AVATARS) });
}

export function keepIdentity(identity: Identity): void {
  remember('identity', identity);
}
