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
