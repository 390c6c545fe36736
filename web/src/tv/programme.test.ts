import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LENGTHS, momentsOf, Programme } from './programme';

const drew = (seat) => ({ type: 'drew', seat, card: null });
const fatto = (seat) => ({ type: 'drew_fatto', seat });
const out = (seat) => ({ type: 'out', seat, hand: [] });
const turn = (seat) => ({ type: 'turn_began', seat, owed: 1 });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Plays moves at their times, and lists what came on screen and when. */
function watch(...moves) {
  const start = Date.now();
  const shown = [];
  const programme = new Programme((moment) => {
    const name = moment && `${moment.type} ${moment.seat}`;
    if (name !== (shown.at(-1)?.[1] ?? null)) shown.push([Date.now() - start, name]);
  });
  for (const [at, ...events] of moves) {
    vi.advanceTimersByTime(start + at - Date.now());
    programme.moveOn(momentsOf(events, true));
  }
  vi.runAllTimers();
  return shown;
}

test('a safe draw is a moment only after a beat, and a FATTO! always', () => {
  expect(momentsOf([drew(1), turn(2)], false)).toEqual([]);
  expect(momentsOf([drew(1), turn(2)], true)).toEqual([{ type: 'safe', seat: 1 }]);
  expect(momentsOf([fatto(1)], false)).toEqual([{ type: 'fatto', seat: 1 }]);
});

test.each(['won', 'lost'])('an exit follows its FATTO! when the game is %s', (type) => {
  expect(watch([0, fatto(1), out(1), { type, seat: 1 }])).toEqual([
    [0, 'fatto 1'],
    [1400, 'exit 1'],
    [4600, null],
  ]);
});

test('of a flood of events only the last exit is shown', () => {
  const flood = [1, 2, 3].flatMap((seat) => [turn(seat), fatto(seat), out(seat)]);
  expect(momentsOf([...flood, { type: 'won', seat: 0 }], false)).toEqual([
    { type: 'exit', seat: 3 },
  ]);
});

test('the next move cuts a moment to its least', () => {
  const end = (...moves) => watch(...moves).at(-1);
  expect(end([0, drew(1)], [200, turn(2)])).toEqual([200, null]);
  expect(end([0, out(1)], [200, turn(2)])).toEqual([1400, null]);
  expect(end([0, out(1)], [2000, turn(2)])).toEqual([2000, null]);
  expect(end([0, fatto(1), out(1)], [200, turn(2)])).toEqual([2000, null]);
  expect(end([0, fatto(1), out(1)], [700, turn(2)])).toEqual([2100, null]);
});

test('a lesser moment is dropped for a fresh one, and any other replaces it', () => {
  expect(watch([0, out(1)], [300, fatto(2)], [600, out(2)], [2500, fatto(3)])).toEqual([
    [0, 'exit 1'],
    [600, 'exit 2'],
    [2500, 'fatto 3'],
    [3900, null],
  ]);
});

test('however fast the game, nothing stays for more than two seconds after the next move', () => {
  const kinds = [(n) => [drew(n)], (n) => [fatto(n), out(n)], (n) => [fatto(n)], (n) => [turn(n)]];
  for (const gap of [50, 300, 700, 1500]) {
    const moves = Array.from({ length: 60 }, (_, n) => [
      n * gap,
      ...kinds[(n * n + (n >> 2)) % 4](n),
    ]);
    const shown = watch(...moves, [60 * gap, turn(0)]);
    expect(shown.length).toBeGreaterThan(5);
    shown.forEach(([, name], index) => {
      if (!name) return;
      const nextMoveAt = (Number(name.split(' ')[1]) + 1) * gap;
      const most = LENGTHS.fatto.leastMs + LENGTHS.exit.leastMs;
      expect(shown[index + 1][0] - nextMoveAt).toBeLessThanOrEqual(most);
    });
  }
});
