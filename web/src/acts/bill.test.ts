import { expect, test } from 'vitest';
import type { Card, Outcome, Play } from '../wire';
import { billOf } from './bill';

const theft: Play = { seat: 1, card: 'grazie', against: 2, name: null };

function bill(play: Play, answers: [number, Card][], outcome: Outcome, ended = false) {
  const responses = answers.map(([seat, card]) => ({ seat, card }));
  return billOf({ chain: { play, responses, outcome, against: null }, take: 0, ended });
}

test('a card has its own act, and three BIANCHE have another than one', () => {
  const actOf = (play: Partial<Play>) => bill({ ...theft, ...play }, [], 'takes_effect');
  expect(actOf({})).toEqual({ act: 'grazie', scene: 'act', left: 1, right: 2 });
  expect(actOf({ card: 'impasta', against: null })).toMatchObject({ act: 'impasta', right: null });
  expect(actOf({ card: 'bianca' }).act).toBe('bianca');
  expect(actOf({ card: 'bianca', name: 'stop' }).act).toBe('bianche');
});

test('a STOP cuts the act short for good, and a SPECCHIO turns it round unless it cancels', () => {
  for (const ended of [false, true]) {
    expect(bill(theft, [[4, 'stop']], 'cancelled', ended)).toMatchObject({
      scene: 'fight',
      right: 4,
    });
    expect(bill(theft, [[2, 'specchio']], 'turned_back', ended).scene).toBe('turned');
    const passa: Play = { ...theft, card: 'passa' };
    expect(bill(passa, [[2, 'specchio']], 'cancelled', ended).scene).toBe('fight');
  }
});

test('a fight is between the last two to play, and its payoff between those whom the card concerns', () => {
  const two: [number, Card][] = [
    [2, 'specchio'],
    [5, 'stop'],
  ];
  const three: [number, Card][] = [...two, [6, 'stop']];
  expect(bill(theft, two, 'takes_effect')).toMatchObject({ scene: 'fight', left: 5, right: 2 });
  expect(bill(theft, three, 'turned_back')).toMatchObject({ scene: 'fight', left: 5, right: 6 });
  expect(bill(theft, two, 'takes_effect', true)).toMatchObject({ scene: 'act', left: 1, right: 2 });
  expect(bill(theft, three, 'turned_back', true)).toMatchObject({
    scene: 'turned',
    left: 1,
    right: 2,
  });
});
