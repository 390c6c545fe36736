import { afterEach, expect, test, vi } from 'vitest';
import { streakOn, today } from './days';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ['Europe/Rome', '2027-02-01'],
  ['America/Los_Angeles', '2027-01-31'],
])('in %s the day is the one on the wall', (zone, date) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime('2027-01-31T23:30Z');
  expect(today()).toBe(date);
});

test('a streak crosses months and a change of the clocks, and lasts until a day is missed', () => {
  const dates = ['03-25', '03-27', '03-28', '03-29', '03-30', '03-31', '04-01'];
  const days = Object.fromEntries(dates.map((date) => [`2027-${date}`, {}]));
  const streaks = ['04-01', '04-02', '04-03'].map((date) => streakOn(`2027-${date}`, days));
  expect(streaks).toEqual([6, 6, 0]);
});
