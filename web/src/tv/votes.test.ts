import { afterEach, expect, test, vi } from 'vitest';
import { ballotsOf, count } from './votes';

afterEach(() => void vi.useRealTimers());

test.each([
  [0, 0, ''],
  [0, 2, '--'],
  [2, 1, '+-+'],
  [1, 2, '+--'],
  [2, 2, '+-+-'],
  [5, 3, '+-+-+-++'],
])('%i for and %i against are turned as "%s"', (passed, failed, order) => {
  const signs = ballotsOf({ passed, failed }).map((vote) => (vote ? '+' : '-'));
  expect(signs.join('')).toBe(order);
});

test.each([
  ['slow', 5250],
  ['normal', 3500],
  ['fast', 1575],
])('at a %s pace, any count leaves the verdict two fifths of %i ms', (pace, resultMs) => {
  vi.useFakeTimers();
  for (let votes = 1; votes <= 8; votes++) {
    const start = Date.now();
    const steps = [];
    count(votes, pace, (step) => steps.push([step, Date.now() - start]));
    vi.runAllTimers();
    expect(steps.map(([step]) => step)).toEqual(Array.from({ length: votes + 1 }, (_, n) => n + 1));
    expect(new Set(steps.map(([, at]) => at)).size).toBe(votes + 1);
    expect(steps.at(-1)[1]).toBeLessThanOrEqual(resultMs * 0.6);
  }
});
