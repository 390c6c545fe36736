import { expect, test } from 'vitest';
import { button, findAll, pass, settle, tap, textOf } from '../../testing/components';
import { stageRoom } from '../../testing/room';
import type { Reaction, SeenEvent, State } from '../../wire';
import { scene, SCENES, watched } from '../fixtures';
import { SULK_MS } from './roost.svelte';

const JINX = { type: 'react', reaction: 'jinx' };
const owls = () => findAll('[data-owl]').map(({ dataset }) => dataset.owl);
const after = (state: State, ...events: SeenEvent[]): State => ({
  ...state,
  log: undefined,
  events,
});

async function stage(tv = false) {
  const room = await stageRoom({ tv });
  const show = async (state: State) => {
    await room.show(tv ? watched(state) : state);
    await pass(1000);
    await settle();
  };
  const hear = async (player: number, reaction: Reaction = 'jinx') => {
    room.line().received({ type: 'reaction', player, reaction });
    await settle();
  };
  await show(SCENES.theirTurn);
  await show(SCENES.theirTurn);
  return { show, hear, jinxes: () => room.sent.filter(({ type }) => type === 'react') };
}

test('a friend has one owl a turn, of which a screen reader hears nothing', async () => {
  const { show, hear, jinxes } = await stage();
  await tap(button('Jinx!'));
  await tap(button('Jinx!'));
  await hear(0);
  await pass(2000);
  await tap(button('Jinx!'));
  expect([jinxes(), owls(), textOf('[role=log]')]).toEqual([[JINX], ['staring'], '']);
  await show(after(SCENES.theirTurn, { type: 'drew', seat: 3, card: null }));
  await tap(button('Jinx!'));
  expect(jinxes()).toHaveLength(2);
});

test('no owl is sent while the room would refuse it for a reaction just made', async () => {
  const { hear, jinxes } = await stage();
  await hear(0, 'laugh');
  await tap(button('Jinx!'));
  expect([jinxes(), owls()]).toEqual([[], []]);
});

test.each([false, true])('owls sulk at a safe draw, and gloat at a FATTO! (TV: %s)', async (tv) => {
  const { show, hear } = await stage(tv);
  // The second of one player, and that of whoever is to draw, do not land.
  for (const player of [1, 2, 2, 3]) await hear(player);
  expect(owls()).toEqual(['staring', 'staring']);
  await show(after(SCENES.theirTurn, { type: 'drew', seat: 3, card: null }));
  await hear(1);
  expect(owls()).toEqual(['sulking', 'sulking', 'staring']);
  await pass(SULK_MS);
  expect(owls()).toEqual(['staring']);
  await show(after(SCENES.theirRescue, { type: 'drew_fatto', seat: 3 }));
  await hear(2);
  expect(owls()).toEqual(['gloating']);
  await show(after(SCENES.theirTurn, { type: 'turn_began', seat: 3, owed: 1 }));
  expect(owls()).toEqual([]);
});

test('owls sit through a played card, but not through a gap in the connection', async () => {
  const { show, hear } = await stage();
  await hear(1);
  await show(after(SCENES.bystander));
  await show(after(SCENES.theirTurn, { type: 'shuffled', seat: 3 }));
  await pass(1000);
  await settle();
  expect(owls()).toEqual(['staring']);
  await show(SCENES.theirTurn);
  expect(owls()).toEqual([]);
});

test('nobody jinxes their own turn, alone, on one phone or without a place', async () => {
  const { show } = await stage();
  expect(button('Jinx!')).not.toBeNull();
  for (const state of [
    SCENES.turn,
    scene([], { turn: 3 }, { solo: true }),
    scene([], { turn: 3 }, { one_phone: true }),
    watched(SCENES.theirTurn),
  ]) {
    await show(state);
    expect(button('Jinx!')).toBeNull();
  }
});
