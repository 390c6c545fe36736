import { expect, test } from 'vitest';
import type { DailyRun } from '../wire';
import { answered, elapsedIn, freshLog, judged, movedOn, started } from './dailyLog';

const CHOICES = { language: 'it', without: { colour: false, sight: false, speed: false } } as const;
const running = started(freshLog('2027-01-31', CHOICES), 0, 50_000);
const LONGEST_PUZZLE_MS = 22_000;

test('a date is its own seed, and practice never has a date’s', () => {
  expect(running.seed).toBe(20270131);
  const { seed } = freshLog(null, CHOICES);
  expect(seed > 99991231 && seed < 2 ** 32).toBe(true);
});

test('a tab that is behind restarts no clock, and repeats no value', () => {
  const given = answered(running, 0, 0, 7, 51_000);
  expect(given.tries).toEqual([[[1_000, 7]]]);
  expect(started(given, 0, 52_000)).toBe(given);
  expect(answered(given, 0, 0, 8, 52_000)).toBe(given);
  expect(movedOn(given, 0)).toBe(given);

  const run = { played: [{ points: 3 }], score: 3 } as DailyRun;
  const next = movedOn(judged(given, run), 0);
  expect(next).toMatchObject({ stage: 'ready', day: { score: 3, passes: [true] } });
  expect(started(next, 0, 60_000)).toBe(next);
  const second = started(next, 1, 60_000);
  expect(answered(second, 0, 1, 8, 61_000)).toBe(second);
  expect(judged(second, run)).toBe(second);
});

test('a clock that is put back gives no time, and a small correction costs none', () => {
  expect(elapsedIn(running, 49_500)).toBe(0);
  expect(elapsedIn(running, 10_000)).toBeGreaterThan(LONGEST_PUZZLE_MS);
  expect(elapsedIn({ ...running, stage: 'result' }, 50_001)).toBeGreaterThan(LONGEST_PUZZLE_MS);
  expect(elapsedIn(running, 2 ** 50)).toBeLessThan(2 ** 32);
});
