import { expect, test } from 'vitest';
import type { RoomClient } from '../room/client.svelte';
import type { ChallengeView, ClientMessage, Move, SeenEvent, State } from '../wire';
import { challengeOf, scene, SCENES } from './fixtures';
import { instruction } from './instruction';
import { TableModel } from './model.svelte';

/** A table on hand-made states. `show` brings the next prompt. */
function sitAt(first: State) {
  let state = $state.raw(first);
  const sent: (Move | ClientMessage)[] = [];
  const client = {
    get state() {
      return state;
    },
    get log() {
      return state.log ?? [];
    },
    get me() {
      return state.room.players[0];
    },
    get isHost() {
      return state.you?.host;
    },
    receivedAt: performance.now(),
    move: (move: Move) => sent.push(move),
    send: (message: ClientMessage) => sent.push(message),
  };
  const show = (next: State) => void (state = { ...next, prompt: state.prompt + 1 });
  return { table: new TableModel(client as unknown as RoomClient, false), show, sent };
}

test('a card lifted to be read stays up as the game goes on, and never becomes a move', () => {
  const { table, show, sent } = sitAt(SCENES.waiting);
  table.tapCard('passa');
  show(SCENES.waiting);
  expect(table.lifted).toBe('passa');
  expect(instruction(table)).toMatch(/is playing…$/);

  show(SCENES.turn);
  expect([table.lifted, table.ask.type]).toEqual(['passa', 'turn']);
  table.tapCard('passa');
  expect(table.ask.type).toBe('confirm');
  show(SCENES.turn);
  expect([table.lifted, table.ask.type]).toEqual([null, 'turn']);
  expect(sent).toEqual([]);
});

test('a lifted card goes down on a second tap, with a move, or when it is stolen', () => {
  const { table, show } = sitAt(SCENES.turn);
  table.tapCard('stop');
  show(SCENES.turn);
  table.tapCard('stop');
  expect(table.lifted).toBeNull();

  table.tapCard('stop');
  table.take({ type: 'draw' });
  show(SCENES.waiting);
  expect(table.lifted).toBeNull();

  table.tapCard('stop');
  show(scene([], { hand: ['passa'] }));
  expect(table.lifted).toBeNull();
});

test('a card that is half chosen ahead goes on into its turn, and not past an answer', () => {
  for (const [next, ask] of [
    [SCENES.turn, 'target'],
    [SCENES.ahead, 'respond'],
  ] as const) {
    const { table, show, sent } = sitAt(SCENES.ahead);
    table.tapCard('grazie');
    expect(table.ask.type).toBe('target');
    show(next);
    expect([table.ask.type, sent]).toEqual([ask, []]);
  }
});

test('a choice is told until it is made, and lifting another card takes it back', () => {
  const chosen: Move = { type: 'play', card: 'grazie', target: 2 };
  const { table, sent } = sitAt({ ...SCENES.turn, ahead: { legal: [], chosen } });
  expect(instruction(table)).toBe('If nobody answers, you play GRAZIE on Sara next.');
  table.tapCard('passa');
  expect(sent).toMatchObject([{ type: 'choose_ahead', move: null }]);
});

test('a stopped CARTINA is not told as a second FATTO!', () => {
  const line = (state: State) => instruction(sitAt(state).table);
  expect(line(SCENES.rescue)).toMatch(/^You drew a FATTO!/);
  const { stoppedCartina } = SCENES;
  for (const legal of [stoppedCartina.legal, ...stoppedCartina.legal.map((move) => [move])]) {
    expect(line({ ...stoppedCartina, legal })).toMatch(/^Your CARTINA was stopped/);
  }
});

test('whoever aims a card that AIUTO turned over is told whose it was', () => {
  const { table } = sitAt({
    ...SCENES.aim,
    log: [{ type: 'revealed', from: 2, user: 0, card: 'grazie', usable: true }],
  });
  expect(instruction(table)).toBe('You turned over Sara’s GRAZIE: choose whom it hits.');
});

test('a player on autopilot is not told that a bot has their own challenge', () => {
  const ask = (challenge: ChallengeView) =>
    sitAt({ ...SCENES.autopilot, challenge }).table.ask.type;
  expect(ask(challengeOf(0))).toBe('nothing');
  expect(ask({ ...challengeOf(0), by_bot: true })).toBe('autopilot');
  expect(ask(challengeOf(2))).toBe('autopilot');
});

test('a peek gives way to what the next card did, also on a table that is built anew', () => {
  const peeked: SeenEvent = { type: 'peeked', seat: 0, cards: ['stop'] };
  const stolen: SeenEvent = { type: 'moved', from: 1, to: 0, how: 'stolen', card: 'passa' };
  const { table } = sitAt({ ...SCENES.turn, log: [peeked] });
  expect(table.peeking).toBe(true);
  table.notice({ type: 'events', events: [stolen], state: SCENES.turn });
  expect(table.peeking).toBe(false);

  const knowing = scene([], { known_deck: [{ depth: 0, card: 'stop' }] });
  expect(sitAt({ ...knowing, log: [peeked, stolen] }).table.peeking).toBe(false);
});
