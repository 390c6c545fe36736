// Generated from the simulator by `UPDATE_LENGTHS=1 cargo test -p fatto --test lengths`.
import type { Mode, Rules } from './wire';

export type Length = 'full' | 'quick' | 'rounds';

/** The rules that make each length, and its mean minutes by a model, from the smallest table up. */
export const LENGTHS: Record<Length, { rules: Partial<Rules>; minutes: Record<Mode, number[]> }> = {
  "full": {
    "rules": {"cards_per_fatto":0,"first_level":0,"first_out_loses":false,"quick_deck":false},
    "minutes": {
      "standard": [12.1, 15.6, 18.7, 22.1, 36.7, 39.6, 42.0, 44.7],
      "challenges_only": [9.7, 13.9, 17.4, 20.3, 32.5, 35.5, 37.6, 41.1],
      "cartine_only": [6.7, 7.6, 8.0, 8.7, 19.6, 19.5, 19.1, 19.2]
    }
  },
  "quick": {
    "rules": {"cards_per_fatto":3,"first_level":2,"first_out_loses":false,"quick_deck":true},
    "minutes": {
      "standard": [7.5, 10.3, 13.4, 15.3, 17.6, 21.0, 24.7, 27.9],
      "challenges_only": [6.3, 9.0, 11.9, 13.5, 15.5, 18.7, 21.7, 24.8],
      "cartine_only": [4.8, 6.1, 7.4, 8.1, 8.6, 10.6, 12.3, 14.1]
    }
  },
  "rounds": {
    "rules": {"cards_per_fatto":3,"first_level":1,"first_out_loses":true,"quick_deck":true},
    "minutes": {
      "standard": [8.2, 6.9, 7.3, 7.4, 7.6, 8.1, 8.8, 9.4],
      "challenges_only": [7.1, 5.7, 6.4, 5.7, 6.2, 6.5, 6.9, 7.2],
      "cartine_only": [4.8, 3.1, 3.3, 3.8, 4.3, 4.7, 5.5, 5.9]
    }
  }
};
