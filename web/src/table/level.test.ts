import { expect, test } from 'vitest';
import type { Rules, View } from '../wire';
import { levelOf } from './level';

const levels = (first_level: number, first_out_loses: boolean) => {
  const rules = { first_level, first_out_loses } as Rules;
  const view = { challenges_passed: [0, 2, 1] } as View;
  return [0, 1, 2].map((seat) => levelOf(rules, view, seat));
};

test('a level counts from the first, by a player’s passes or in a round by the table’s', () => {
  expect(levels(0, false)).toEqual([0, 2, 1]);
  expect(levels(2, false)).toEqual([2, 4, 3]);
  expect(levels(1, true)).toEqual([4, 4, 4]);
});
