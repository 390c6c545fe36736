import { expect, test } from 'vitest';
import { PAYOFF_MS } from '../../acts/performance';
import { button, find, findAll, pass, settle, tap, textOf } from '../../testing/components';
import { stageRoom } from '../../testing/room';
import type { Chain, Play, SeenEvent, State } from '../../wire';
import { scene, SCENES, watched } from '../fixtures';

const theft: Play = { seat: 2, card: 'grazie', against: 6, name: null };
const stop = { seat: 7, card: 'stop' } as const;

function open(play: Play, more: Partial<Chain> = {}): State {
  const chain: Chain = { play, responses: [], against: null, outcome: 'takes_effect', ...more };
  const discard = [play, ...chain.responses].map(({ card }) => card);
  return scene([], { phase: 'response', chain, discard }, {}, { log: undefined });
}

const closed = (...events: SeenEvent[]): State => ({ ...SCENES.waiting, log: undefined, events });

async function stage(tv = false) {
  const room = await stageRoom({ tv });
  const show = async (state: State) => {
    await room.show(tv ? watched(state) : state);
    await settle();
  };
  await show(SCENES.waiting);
  return { show, sent: room.sent };
}

function onStage(): string | undefined {
  const { act, scene, payoff } = find('[data-act]')?.dataset ?? {};
  return act && `${act} ${scene}${payoff ? ' payoff' : ''}`;
}

test.each([false, true])('an act has the stage until its payoff is over (TV: %s)', async (tv) => {
  const { show } = await stage(tv);
  await show(open(theft));
  expect(onStage()).toBe('grazie act');
  expect(findAll('[data-fighter]').map(textOf)).toEqual(['Sara', 'Francesca']);
  expect(find('[data-anchor=deck]')).toBeNull();
  await show(closed({ type: 'moved', from: 6, to: 2, how: 'stolen', card: null }));
  expect(onStage()).toBe('grazie act payoff');
  await pass(PAYOFF_MS);
  expect(onStage()).toBeUndefined();
  expect(find('[data-anchor=deck]')).not.toBeNull();
});

test('answers cut it short and are counted, also a last one that has no window', async () => {
  const { show } = await stage();
  await show(open(theft));
  await show(open(theft, { responses: [stop], outcome: 'cancelled' }));
  expect([onStage(), textOf('[data-answers] b')]).toEqual(['grazie fight', '1']);
  await show(open(theft, { responses: [stop, { ...stop, seat: 2 }] }));
  expect(findAll('[data-fighter]').map(textOf)).toEqual(['Sara', 'Anna Chiara']);
  await show(closed({ type: 'responded', ...stop }, { type: 'cancelled', play: theft }));
  expect([onStage(), textOf('[data-answers] b')]).toEqual(['grazie fight payoff', '3']);
});

test('a payoff gives way to the next move and to a peek, and none is made up', async () => {
  const { show } = await stage();
  const peek: Play = { seat: 0, card: 'previsione', against: null, name: null };
  await show(open(theft));
  await show(closed());
  await show(closed({ type: 'drew', seat: 2, card: null }));
  expect(onStage()).toBeUndefined();
  await show(open(theft));
  await show(SCENES.waiting);
  expect(onStage()).toBeUndefined();
  await show(open(theft));
  await show(closed({ type: 'found_nothing', seat: 2, target: 6, card: 'grazie' }));
  expect(onStage()).toBeUndefined();
  await show(open(peek));
  await show({ ...SCENES.peek, log: undefined });
  expect(findAll('section [data-card]')).toHaveLength(4);
});

test('an act freezes while the clock is stopped, and keeps the risk in sight', async () => {
  const { show } = await stage();
  await show({ ...open(theft), held_by: 4 });
  expect(textOf('[data-anchor=stage]')).toMatch(/Nobody move.*14% FATTO!/);
});

test('all see the fan, and only the thief picks, who after a SPECCHIO is the other player', async () => {
  const { show, sent } = await stage();
  const second = () => button('Face-down card 2');
  const onMe = { ...theft, against: 0 };
  await show(open(onMe));
  expect([findAll('[data-fan] svg').length, second()]).toEqual([5, null]);
  await show(open(onMe, { responses: [{ seat: 0, card: 'specchio' }], outcome: 'turned_back' }));
  expect(onStage()).toBe('grazie turned');
  const before = [...sent];
  await tap(second());
  expect(second()?.getAttribute('aria-pressed')).toBe('true');
  expect(sent).toEqual(before);
});

const after = (state: State, ...events: SeenEvent[]): State => ({
  ...state,
  log: undefined,
  events,
});

test.each([false, true])('those who wait for a decision get its interlude (TV: %s)', async (tv) => {
  const { show } = await stage(tv);
  for (const about of ['Rescue', 'Hide', 'Give', 'Aim', 'Name'] as const) {
    await show(SCENES[`their${about}`]);
    expect(onStage()).toBe(`${about.toLowerCase()} interlude`);
    expect(find('[data-act]')?.getAttribute('aria-hidden')).toBe('true');
  }
  await show(SCENES.theirTurn);
  expect(onStage()).toBeUndefined();
});

test('whoever decides has their controls and no interlude, nor its payoff', async () => {
  const { show } = await stage();
  await show(SCENES.theirHide);
  for (const about of ['rescue', 'give', 'aim', 'name', 'hide'] as const) {
    await show(SCENES[about]);
    expect(onStage()).toBeUndefined();
  }
  await show(closed({ type: 'hid', seat: 0, depth: 3 }));
  expect(onStage()).toBeUndefined();
});

test('an interlude follows the payoff of its card, and a small change does not restart its story', async () => {
  const { show } = await stage();
  await show(open({ seat: 3, card: 'bianca', against: 6, name: null }));
  await show(after(SCENES.theirGive));
  expect(onStage()).toBe('bianca act payoff');
  await pass(PAYOFF_MS);
  const lines = [];
  for (let beat = 0; beat < 4; beat++) {
    await show(after(SCENES.theirGive));
    lines.push(textOf('[data-act] .bubble'));
    await pass(3000);
  }
  const last = 'Who carries an ANVIL?';
  expect(lines).toEqual(['Turn out your pockets.', 'That’s not a caaard.', last, last]);
});

const cartina: Play = { seat: 3, card: 'cartina', against: null, name: null };

test.each<[keyof typeof SCENES, SeenEvent, string]>([
  ['theirHide', { type: 'hid', seat: 3, depth: null }, 'hide interlude'],
  ['theirGive', { type: 'moved', from: 6, to: 3, how: 'given', card: null }, 'give interlude'],
  ['theirRescue', { type: 'played', play: cartina, revealed: false }, 'cartina act'],
  ['theirName', { type: 'named', seat: 6, target: 3, card: 'stop' }, 'bianche act'],
])('%s ends in a payoff', async (name, event, payoff) => {
  const { show } = await stage();
  await show(SCENES[name]);
  await show(closed(event));
  expect(onStage()).toBe(`${payoff} payoff`);
  await pass(PAYOFF_MS);
  expect(onStage()).toBeUndefined();
});
