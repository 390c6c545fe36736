import { beforeEach, expect, test } from 'vitest';
import { MAX_SEEN_CARDS } from '../limits';
import { learn, unknownTo } from './seen';

beforeEach(() => localStorage.clear());

test('what a room has seen becomes the most recent, and no prompt is lost', () => {
  learn('9.ff.1 2 7.c 3 1.4.1');
  learn('1 7.3 9.1.2 a.ffffffffffffffff');
  expect(unknownTo('')).toBe('2 3 1.4.1 7.f 9.1.2 a.ffffffffffffffff');
});

test('a room is told only what it lacks', () => {
  learn('1.3 2.3 3.3 4.0.1 5');
  expect(unknownTo('1.7 2.1 3.0.1 4.f')).toBe('2.3 4.0.1 5');
  expect(unknownTo('1.3 2.3 3.3 4.0.1 5 6')).toBe('');
});

test('a full memory forgets the oldest, and reaches a room in messages that a socket takes', () => {
  const all = Array.from({ length: 900 }, (_, key) => `${(2 ** 31 + key).toString(16)}.fffffff.1`);
  learn(all.join(' '));
  let inRoom = '';
  for (let cards; (cards = unknownTo(inRoom)); learn(inRoom)) {
    expect(JSON.stringify({ type: 'seen', cards }).length).toBeLessThan(4096);
    inRoom = `${cards} ${inRoom}`.trim();
  }
  expect(inRoom).toBe(all.slice(-MAX_SEEN_CARDS).join(' '));
});

test('what the first release’s companion drew counts as seen', () => {
  localStorage.setItem('fatto.1.companion', '{"players":4,"drawn":[12,1001,105]}');
  expect(unknownTo('')).toBe('c 69');
});

test('a damaged memory loses only what is damaged', () => {
  localStorage.setItem('fatto.1.seen', '"1 zz 2.3.4.5 3.f 1"');
  expect(unknownTo('')).toBe('1 3.f');
});
