// Generated from the simulator by `UPDATE_LENGTHS=1 cargo test -p fatto --test lengths`.
import type { Mode, Rules } from './wire';

export type Length = 'full' | 'quick' | 'rounds';

/** The rules that make each length, and its mean minutes by a model, from the smallest table up. */
export const LENGTHS: Record<Length, { rules: Partial<Rules>; minutes: Record<Mode, number[]> }> = {
  "full": {
    "rules": {"cards_per_fatto":0,"first_level":0,"first_out_loses":false,"quick_deck":false},
    "minutes": {
      "standard": [12.0, 15.7, 18.7, 22.2, 36.7, 39.4, 42.2, 44.5],
      "challenges_only": [9.6, 13.9, 17.1, 20.4, 32.1, 35.2, 37.9, 40.8],
      "cartine_only": [6.8, 7.6, 8.1, 8.7, 19.5, 19.5, 19.3, 19.1]
    }
  },
  "quick": {
    "rules": {"cards_per_fatto":3,"first_level":2,"first_out_loses":false,"quick_deck":true},
    "minutes": {
      "standard": [7.4, 10.4, 13.3, 15.4, 17.5, 21.0, 24.7, 28.0],
      "challenges_only": [6.2, 9.2, 11.8, 13.6, 15.6, 18.6, 21.9, 24.9],
      "cartine_only": [4.8, 6.1, 7.3, 8.1, 8.7, 10.6, 12.3, 14.1]
    }
  },
  "rounds": {
    "rules": {"cards_per_fatto":3,"first_level":1,"first_out_loses":true,"quick_deck":true},
    "minutes": {
      "standard": [8.3, 7.0, 7.3, 7.3, 7.4, 8.0, 8.7, 9.2],
      "challenges_only": [7.2, 6.0, 6.2, 5.8, 6.0, 6.4, 6.9, 7.1],
      "cartine_only": [4.8, 3.2, 3.4, 3.8, 4.3, 4.7, 5.4, 5.9]
    }
  }
};
