import { expect, test, vi } from 'vitest';
import { freshLog, started } from './dailyLog';
import { keep, keptLog, unfinished } from './keptRuns';

const days = vi.hoisted((): Record<string, unknown> => ({}));
vi.mock('./store.svelte', () => ({
  progress: () => ({ days }),
  noteDay: (date: string, day: unknown) => (days[date] ??= day),
}));

test('a run can be finished just after midnight, and later counts as it was left', () => {
  const HOUR = 3_600_000;
  const without = { colour: false, sight: false, speed: false };
  const begun = started(freshLog('2027-01-31', { language: 'it', without }), 0, 0);
  const log = { ...begun, day: { score: 6, passes: [true, true] } };
  keep('2027-01-31', log);
  expect(unfinished('2027-01-31', 9 * HOUR)).toEqual(log);
  expect(unfinished('2027-02-01', HOUR / 2)).toEqual(log);
  expect(unfinished('2027-01-30', 9 * HOUR), 'after travelling west').toEqual(log);
  expect(days).toEqual({});

  expect(unfinished('2027-02-01', 9 * HOUR)).toBeUndefined();
  expect(days).toEqual({ '2027-01-31': log.day });
  expect(keptLog('2027-01-31')).toBeUndefined();
});
