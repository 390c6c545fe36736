import { expect, test } from 'vitest';
import { t } from '../i18n/index.svelte';
import { remember } from '../storage';
import { SCENES } from '../table/fixtures';
import { button, find, findAll, pass, tap, textOf } from '../testing/components';
import { stageRoom } from '../testing/room';
import type { Ending, NightView, RoomInfo, State, View } from '../wire';
import { headlineOf, storyOf } from './story';

const drawings = [
  {
    id: 1,
    game: 1,
    author: 2,
    subject: { it: 'un gatto', en: 'a cat' },
    passed: true,
    path: 'M1,1l9,9',
  },
];
const scene = (): string | undefined => find('[data-scene]')?.dataset.scene;
const places = (): HTMLElement[] => findAll('[aria-label="Order of finishing"] li');

/** As it reaches someone who is at the table when it ends. */
const live = (state: State, room: Partial<RoomInfo> = {}): State => ({
  ...state,
  log: undefined,
  drawings,
  room: { ...state.room, ...room },
});

/** Each scene in turn with what a screen reader is told of it, while other states keep coming. */
async function watch(
  { show }: Awaited<ReturnType<typeof stageRoom>>,
  state: State,
): Promise<{ told: string[]; seconds: number }> {
  await show(state);
  const told = new Set<string>();
  let seconds = 0;
  for (; scene() && seconds < 90; seconds += 0.5) {
    told.add(`${scene()}: ${textOf('[data-scene] [role=status]')}`);
    expect(find('[data-winner]') && button(/Rematch|Another night/)).toBeTruthy();
    await pass(500);
    if (seconds % 3 === 0) await show(state);
  }
  return { told: [...told], seconds };
}

test('a night has its moments, the drawings, the places from the last, and the forfeit', async () => {
  const { told, seconds } = await watch(await stageRoom(), live(SCENES.nightOver));
  expect(told.map((line) => line.split(':')[0]).join(' ')).toBe(
    `opening escape fight trap drawings ${'place '.repeat(9)}forfeit`,
  );
  expect(told[1]).toContain('Francesca ducked a FATTO! without even knowing. Anna Chiara got it.');
  expect(told[3]).toContain('Hidden under 12 cards');
  expect(told[5]).toBe('place: 9th: Niccolò <b>');
  expect(told.at(-1)).toContain('Forfeit for Niccolò <b>. You are the winner’s paparazzo.');
  expect(seconds).toBeLessThan(55);
  expect(find('[data-winner]')?.dataset.winner).toBe('3');
  expect(textOf(places()[0] ?? null)).toContain('112 points');
});

test('a game is briefer, and has no earlier game’s drawing', async () => {
  const { told, seconds } = await watch(await stageRoom(), live(SCENES.over, { game: 2 }));
  expect(told).toHaveLength(13);
  expect(told.filter((line) => /^(drawings|forfeit)/.test(line))).toEqual([]);
  expect(seconds).toBeLessThan(30);
  expect(find('[data-forfeit]')).not.toBeNull();
});

const nightWith = (change: Partial<NightView>): Partial<RoomInfo> => ({
  night: { ...(SCENES.nightOver.room.night as NightView), ...change },
});

test.each([
  [1, true],
  [2, false],
])('a night from game %i on has the drawing of game 1: %s', async (first_game, isShown) => {
  const state = live(SCENES.nightOver, { ...nightWith({ first_game }), game: 9 });
  const { told } = await watch(await stageRoom(), state);
  expect(told.some((line) => line.startsWith('drawings'))).toBe(isShown);
});

test('a tied night crowns its winners together', async () => {
  const rows = SCENES.nightOver.room.night?.points ?? [];
  const points = rows.map((row, index) => (index === 1 ? { ...row, place: 1, points: 112 } : row));
  const state = live(SCENES.nightOver, nightWith({ points }));
  const { told } = await watch(await stageRoom(), state);
  expect(told.slice(-3, -1)).toEqual([expect.stringContaining('3rd'), 'place: A shared win!']);
  expect(textOf('[data-winner]')).toBe('A shared win!');
  expect(textOf('[data-winner] + p')).toMatch(/^.+ and .+$/);
  const story = storyOf(state.room.ending as Ending, state.view as View, state.room);
  expect(headlineOf(story, '')).toBe('A shared win!');
});

test('a TV that comes late can play the finale', async () => {
  const { show } = await stageRoom({ tv: true });
  await show({ ...SCENES.nightOver, seat: null, you: null });
  expect([scene(), button('Album')]).toEqual([undefined, null]);
  await tap(button('Highlights'));
  expect(scene()).toBe('escape');
});

test('a night has no evening’s table beside its own, in the album or the lobby', async () => {
  const { show } = await stageRoom();
  const players = SCENES.nightOver.room.players.map((player) => ({ ...player, played: 7 }));
  const room = { ...SCENES.nightOver.room, players };
  await show({ ...SCENES.nightOver, room, drawings });
  await tap(button('Album'));
  expect(find('dialog [data-gallery]')).not.toBeNull();
  expect(textOf('dialog')).not.toContain('The evening so far');

  for (const night of [undefined, nightWith({ stage: 'between', round: 2 }).night]) {
    await show({ ...SCENES.nightOver, view: null, room: { ...room, night, ending: undefined } });
    expect(button(t.lobby.players.evening) === null).toBe(night !== undefined);
  }
});

test('a tap skips a scene, and Skip all of them', async () => {
  const { show } = await stageRoom();
  await show(live(SCENES.nightOver));
  await tap(button('Next scene'));
  expect(scene()).toBe('escape');
  button('Skip')?.focus();
  await tap(button('Skip'));
  await pass(50);
  expect(document.activeElement).toBe(find('[data-winner]'));
  expect([scene(), places().length]).toEqual([undefined, 9]);
  await tap(button('Highlights'));
  expect(scene()).toBe('escape');
});

test.each([
  ['a reload', () => SCENES.over],
  ['an endless round', () => live(SCENES.roundOver)],
  ['a game whose show was seen', () => (remember('finale', 'ABCD 1'), live(SCENES.over))],
])('%s goes straight to the result', async (_, stateOf) => {
  const { show } = await stageRoom();
  await show(stateOf());
  expect([scene(), places().length > 0]).toEqual([undefined, true]);
});

test('the forfeit is waved off by its player or the host', async () => {
  const { show, sent } = await stageRoom();
  const guest = (id: number): State => ({
    ...SCENES.over,
    seat: id,
    you: { id, host: false, missed: 0 },
  });
  await show(guest(2));
  expect(button('Wave off')).toBeNull();
  await show(guest(4));
  await tap(button('Wave off'));
  expect(sent).toContainEqual({ type: 'wave_off' });
});

test.each([1, 2])('the evening has a table from its second game on (%i played)', async (played) => {
  const { show } = await stageRoom();
  const players = SCENES.over.room.players.map((player) => ({ ...player, played, wins: 0 }));
  await show({ ...SCENES.over, room: { ...SCENES.over.room, players } });
  await tap(button('Album'));
  expect(textOf('dialog')?.includes('The evening so far')).toBe(played > 1);
});
