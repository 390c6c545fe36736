// Generated from the simulator by `UPDATE_LENGTHS=1 cargo test -p fatto --test lengths`.
import type { Mode, Rules } from './wire';

export type Length = 'full' | 'quick' | 'rounds';

/** The rules that make each length, and its mean minutes by a model, from the smallest table up. */
export const LENGTHS: Record<Length, { rules: Partial<Rules>; minutes: Record<Mode, number[]> }> = {
  "full": {
    "rules": {"cards_per_fatto":0,"first_level":0,"first_out_loses":false,"quick_deck":false},
    "minutes": {
      "standard": [11.8, 15.5, 18.5, 22.0, 36.3, 39.0, 41.7, 44.0],
      "challenges_only": [9.4, 13.8, 16.9, 20.2, 31.8, 34.9, 37.5, 40.4],
      "cartine_only": [6.6, 7.4, 8.0, 8.5, 19.1, 19.0, 18.9, 18.7]
    }
  },
  "quick": {
    "rules": {"cards_per_fatto":3,"first_level":2,"first_out_loses":false,"quick_deck":true},
    "minutes": {
      "standard": [7.2, 10.2, 13.1, 15.2, 17.3, 20.8, 24.3, 27.6],
      "challenges_only": [6.1, 9.0, 11.7, 13.4, 15.5, 18.4, 21.6, 24.6],
      "cartine_only": [4.7, 5.9, 7.1, 7.9, 8.5, 10.3, 12.0, 13.7]
    }
  },
  "rounds": {
    "rules": {"cards_per_fatto":3,"first_level":1,"first_out_loses":true,"quick_deck":true},
    "minutes": {
      "standard": [8.2, 6.9, 7.1, 7.2, 7.3, 7.8, 8.5, 9.0],
      "challenges_only": [7.1, 5.9, 6.0, 5.7, 5.9, 6.2, 6.8, 6.9],
      "cartine_only": [4.7, 3.1, 3.3, 3.7, 4.2, 4.6, 5.2, 5.8]
    }
  }
};
