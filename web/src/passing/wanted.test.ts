import { expect, test } from 'vitest';
import { scene } from '../table/fixtures';
import type { SeenEvent } from '../wire';
import { firstLookers } from './wanted';

test('one phone goes round to whoever starts, until someone on it has moved', () => {
  const lookers = (turn: number, log: SeenEvent[] = [], one_phone = true) => {
    const view = { turn, hand_sizes: [5, 5, 5, 5] };
    const state = scene([], view, { one_phone });
    state.room.players = state.room.players.map((player) => ({ ...player, autopilot: false }));
    return firstLookers(state, log, [0, 1, 2]);
  };
  expect(lookers(1)).toEqual([2, 0]);
  expect(lookers(3)).toEqual([0, 1, 2]);
  expect(lookers(0, [{ type: 'drew', seat: 3, card: null }])).toEqual([1, 2]);
  expect(lookers(1, [{ type: 'drew', seat: 0, card: null }])).toEqual([]);
  expect(lookers(1, [], false)).toEqual([]);
});
