import { expect, test } from 'vitest';
import { merged } from './lean';

const held = {
  seq: 1,
  prompt: 1,
  legal: [{ type: 'draw' }],
  seat: 0,
  you: { id: 0 },
  view: { phase: 'turn', turn: 0, discard: ['passa'] },
  timer: { left_ms: 60_000 },
  challenge: null,
  lesson: null,
  room: { game: 1 },
  events: [{ type: 'shuffled' }],
  log: [],
  resume_in_ms: 0,
  move_for_in_ms: 0,
};
const next = { seq: 2, prompt: 2, legal: [] };

test('what is left out carries over, but for what belongs to one state', () => {
  const state = merged(held, next);
  const once = { log: undefined, resume_in_ms: undefined, move_for_in_ms: undefined };
  expect(state).toEqual({ ...held, ...next, ...once, events: [] });
  expect(state.timer).not.toBe(held.timer);
});

test('changes to the view are laid over it, and discards are added to the pile', () => {
  const state = merged(held, { ...next, view_changes: { turn: 1, discarded: ['stop'] } });
  expect(state.view).toEqual({ phase: 'turn', turn: 1, discard: ['passa', 'stop'] });
  expect(held.view.discard).toEqual(['passa']);
});

test('null replaces a field like any other value', () => {
  expect(merged(held, { ...next, view: null, timer: null })).toMatchObject({
    view: null,
    timer: null,
  });
});
