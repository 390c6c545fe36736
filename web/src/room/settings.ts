import type { ChallengeOptions, Options, Rules } from '../wire';

export interface Changes {
  rules?: Partial<Rules>;
  options?: Partial<Omit<Options, 'challenges'>> & { challenges?: Partial<ChallengeOptions> };
}

export interface Settings {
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
