import { expect, test } from 'vitest';
import { challengeOf, scene } from '../table/fixtures';
import type { ChallengeView, Stage } from '../wire';
import { censored, judgesOf, partIn, readerOf, stepOf, type Sofa, type Step } from './judging';

const WORDS = { it: 'rana', en: 'frog' };
const BOTH = { secret: true, answer: true };

/** Seat 1's challenge, with seat 2 as its partner. */
function atTable(stage: Stage = 'ready'): ChallengeView {
  const task = { type: 'table', judges: [0, 2, 3], partners: [2], secret: WORDS, answer: WORDS };
  return { ...challengeOf(1), stage, task } as ChallengeView;
}

function step(sofa: Partial<Sofa>, challenge = atTable()): string {
  const has = { secret: false, answer: false };
  const usual = { here: [0, 1, 2, 3], has, holder: null, secret: 'unread' as const };
  return Object.values(stepOf(challenge, { ...usual, ...sofa }))
    .join(' ')
    .trim();
}

test('the next judge who is no partner holds the phone', () => {
  expect(judgesOf(atTable(), [0, 1, 2, 3])).toEqual([3, 0, 2]);
  expect(judgesOf(atTable(), [1, 2])).toEqual([2]);
});

test('with nothing to hide there is no hand-over', () => {
  expect(step({})).toBe('open 3');
  expect(step({ here: [1] })).toBe('open 1');
});

test('the player reads the secret, and then the partner the answer', () => {
  expect(step({ has: BOTH })).toBe('pass 1 secret');
  expect(step({ has: BOTH, holder: 1 })).toBe('read 1 secret');
  expect(step({ has: BOTH, secret: 'read' })).toBe('pass 2 answer');
  expect(step({ has: BOTH, secret: 'read', holder: 3 })).toBe('read 3 answer');
  expect(step({ has: { secret: true, answer: false }, secret: 'read' })).toBe('open 3');
});

test('a judge reads the answer only if no partner is on this phone', () => {
  expect(step({ has: BOTH, secret: 'read', here: [0, 1, 3] })).toBe('pass 3 answer');
});

test('the player never gets the answer by holding the phone', () => {
  expect(step({ has: { secret: false, answer: true }, holder: 1 })).toBe('pass 2 answer');
});

test('a reload during the vote or the result does not ask for the player', () => {
  expect(step({ has: BOTH }, atTable('voting'))).toBe('pass 2 answer');
  expect(step({ has: BOTH }, atTable('result'))).toBe('open');
});

test('the player can ask for the secret again, to read it out before the vote', () => {
  expect(step({ has: BOTH, secret: 'recalled' }, atTable('voting'))).toBe('pass 1 secret');
});

test('an on-screen challenge is played by whoever is here to take it', () => {
  expect(step({}, challengeOf(1))).toBe('open 1');
  expect(step({}, challengeOf(4))).toBe('open');
  expect(step({}, { ...challengeOf(1), by_bot: true })).toBe('open');
});

test('the phone is in the player’s language, until someone reads their part or gives the verdict', () => {
  const here = [0, 1, 2, 3];
  expect(readerOf(atTable(), { type: 'open', seat: 3 }, here)).toBe(1);
  expect(readerOf(atTable(), { type: 'read', seat: 2, part: 'answer' }, here)).toBe(2);
  expect(readerOf(atTable('voting'), { type: 'open', seat: 3 }, here)).toBe(3);
  expect(readerOf(atTable(), { type: 'open', seat: 3 }, [0, 3])).toBe(3);
});

test('a state keeps only the part that is being read', () => {
  const state = scene([], {}, {}, { challenge: atTable() });
  const parts = (step: Step): boolean[] =>
    (['secret', 'answer'] as const).map((part) => partIn(censored(state, step), part) !== null);
  expect(parts({ type: 'open', seat: 3 })).toEqual([false, false]);
  expect(parts({ type: 'pass', seat: 1, part: 'secret' })).toEqual([false, false]);
  expect(parts({ type: 'read', seat: 1, part: 'secret' })).toEqual([true, false]);
  expect(parts({ type: 'read', seat: 3, part: 'answer' })).toEqual([false, true]);
});
