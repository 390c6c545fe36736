import type { ChallengeOptions, Options, Rules, State } from '../wire';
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

// What was sent since a state came, so that a second quick change does not undo the first.
const unanswered = new WeakMap<State, Settings>();

/** Changes some of the room's settings and keeps the rest. */
export function configure(client: RoomClient, changes: Changes): void {
  const { state } = client;
  if (!state) return;
  const settings = withChanges(unanswered.get(state) ?? state.room, changes);
  unanswered.set(state, settings);
  client.send({ type: 'configure', ...settings });
}
