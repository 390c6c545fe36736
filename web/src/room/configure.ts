import type { ChallengeOptions, Options, Rules } from '../wire';
import type { RoomClient } from './client.svelte';

export interface Changes {
  rules?: Partial<Rules>;
  options?: Partial<Omit<Options, 'challenges'>> & { challenges?: Partial<ChallengeOptions> };
}

interface Settings {
  rules: Rules;
  options: Options;
}

/** `changes` laid over `settings`, with the deck and the challenge options merged too. */
export function withChanges({ rules, options }: Settings, changes: Changes): Settings {
  const deck = { ...rules.deck, ...changes.rules?.deck };
  const challenges = { ...options.challenges, ...changes.options?.challenges };
  return {
    rules: { ...rules, ...changes.rules, deck },
    options: { ...options, ...changes.options, challenges },
  };
}

// A state may be older than the changes just sent, so the next change repeats them.
const IN_FLIGHT_MS = 10_000;
const inFlight = new WeakMap<RoomClient, { changes: Changes; sentAt: number }[]>();

/** Changes some of the room's settings and keeps the rest. */
export function configure(client: RoomClient, changes: Changes): void {
  if (!client.state) return;
  const now = performance.now();
  const earlier = inFlight.get(client)?.filter(({ sentAt }) => now - sentAt < IN_FLIGHT_MS) ?? [];
  const all = [...earlier, { changes, sentAt: now }];
  inFlight.set(client, all);
  const settings = all.map((sent) => sent.changes).reduce<Settings>(withChanges, client.state.room);
  // Whoever was to start may have left since.
  if (!client.state.room.players.some(({ id }) => id === settings.options.first))
    settings.options.first = null;
  client.send({ type: 'configure', ...settings });
}
