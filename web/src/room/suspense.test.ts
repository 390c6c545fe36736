import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BEAT_MS, Suspense } from './suspense.svelte';

const SAFE = { type: 'drew', seat: 1, card: null };
const FATTO = { type: 'drew_fatto', seat: 1 };
const OPTIONS = { show_risk: true, prompt_seconds: 60 };
/** One of the three FATTO! has taken its victim, so the risk is two in ten. */
const VIEW = { cards_in_game: { fatto: 3 }, discard: ['fatto', 'stop'], deck_size: 10 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function screen({ isTv = false, room = {}, options = {}, view = {}, challenge = null } = {}) {
  const shown = [];
  const suspense = new Suspense((state, receivedAt) => shown.push({ ...state, receivedAt }));
  suspense.isTv = isTv;
  let prompt = 0;
  const send = (events, rest = {}) =>
    suspense.receive({
      prompt: events.length > 0 ? ++prompt : prompt,
      events,
      challenge,
      view: { ...VIEW, ...view },
      room: { tv: true, options: { ...OPTIONS, ...options }, ...room },
      ...rest,
    });
  send([], { log: [] });
  shown.length = 0;
  return { suspense, shown, send };
}

test.each([SAFE, FATTO])('a risky draw has the same beat, under a second: $type', (event) => {
  const { suspense, shown, send } = screen();
  const sentAt = performance.now();
  send([event]);
  vi.advanceTimersByTime(BEAT_MS - 1);
  expect([suspense.beat, shown]).toEqual([{ type: 'draw', seat: 1 }, []]);
  vi.advanceTimersByTime(1);
  expect(suspense.beat).toBeNull();
  // A countdown still runs from when the state came.
  expect(shown).toMatchObject([{ events: [event], receivedAt: sentAt }]);
  expect(BEAT_MS).toBeLessThan(1000);
});

test.each([
  ['there is no TV', { room: { tv: undefined } }, false],
  ['the risk is low', { view: { deck_size: 14 } }, false],
  [
    'it is low, but a peek showed a FATTO!',
    { view: { deck_size: 14, risk: { fatto: 1, among: 1 } } },
    false,
  ],
  ['it is high, but a peek showed none', { view: { risk: { fatto: 0, among: 1 } } }, true],
  ['it is low, and hidden', { view: { deck_size: 14 }, options: { show_risk: false } }, true],
  ['the game is being skipped', { room: { skipping: true } }, false],
  ['there is no deadline', { options: { prompt_seconds: null } }, true],
  ['a phone has a short deadline', { options: { prompt_seconds: 19 } }, false],
  ['the TV sees a short deadline', { isTv: true, options: { prompt_seconds: 5 } }, true],
])('whether a draw is held back when %s', (_, setting, held) => {
  for (const event of [SAFE, FATTO]) {
    const { shown, send } = screen(setting);
    send([event]);
    expect(shown).toHaveLength(held ? 0 : 1);
  }
});

test('small news waits its turn, and does not make the beat longer', () => {
  const { shown, send } = screen();
  send([FATTO], { seq: 1 });
  vi.advanceTimersByTime(BEAT_MS - 1);
  send([], { seq: 2 });
  expect(shown).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(shown).toMatchObject([{ seq: 1 }, { seq: 2 }]);
});

test.each([
  ['the next move', [{ type: 'shuffled', seat: 2 }], {}],
  ['a new prompt', [], { prompt: 99 }],
  ['a reconnection', [], { log: [] }],
])('%s cuts the beat short', (_, events, rest) => {
  const { suspense, shown, send } = screen();
  send([SAFE]);
  send(events, rest);
  expect([shown.length, suspense.beat]).toEqual([2, null]);
});

test('draws in quick succession are never more than one behind', () => {
  const { shown, send } = screen();
  for (let sent = 1; sent <= 20; sent++) {
    send([SAFE]);
    vi.advanceTimersByTime(300);
    expect(shown).toHaveLength(sent - 1);
  }
});

test('a phone holds a verdict back, while the TV starts on the votes', () => {
  const held = [false, true].map((isTv) => {
    const { suspense, send } = screen({ isTv, challenge: { stage: 'voting' } });
    send([], { challenge: { stage: 'result' } });
    return suspense.beat;
  });
  expect(held).toEqual([{ type: 'verdict' }, null]);
});
