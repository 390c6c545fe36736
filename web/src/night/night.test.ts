import { expect, test } from 'vitest';
import { watched } from '../table/fixtures';
import { NIGHT_SCENES } from '../table/nightFixtures';
import { button, find, findAll, pass, settle, tap, textOf } from '../testing/components';
import { stageRoom } from '../testing/room';
import type { NightView, RoadblockView, State } from '../wire';
import { rowsOf } from './rows';
import { statusOf } from './status';

const { between, briefing, crashed, latecomer, nightTurn, raceResult, racing, siren } =
  NIGHT_SCENES;

const changed = (state: State, changes: Partial<RoadblockView>): State => ({
  ...state,
  roadblock: { ...(state.roadblock as RoadblockView), ...changes },
});

test('a gain is shown and said, and the bar opens everyone’s points', async () => {
  const { show } = await stageRoom();
  await show(nightTurn);
  expect(textOf('[data-night-score]')).toMatch(/^Round 6 of 7\. Maria.* has 102 points/);
  expect(find('[data-night-score] b')).toBeNull();

  const night = nightTurn.room.night as NightView;
  const points = night.points.map((one) => ({ ...one, points: one.points + 8 }));
  await show({ ...nightTurn, room: { ...nightTurn.room, night: { ...night, points } } });
  expect(textOf('[data-night-score] b')).toBe('+8');
  expect(textOf('header [aria-live]')).toMatch(/^8 more points for Maria/);

  await tap(find('[data-night-score]'));
  expect(findAll('dialog [data-points]').map(textOf).slice(0, 2)).toEqual(['136', '123']);
});

test('an answer says when it was given, from before a reload, and again after a drop', async () => {
  const { show, sent, line } = await stageRoom();
  const shown = racing.roadblock?.shown;
  const resumed = changed(racing, { shown: shown && { ...shown, elapsed_ms: 4_000 } });
  await show(resumed);
  await settle();
  await pass(1_000);
  await tap(button('4'));
  await tap(button('2'));
  const answers = () => sent.filter((message) => message.type === 'answer');
  const [first] = answers();
  expect(first).toMatchObject({ step: 0, value: 42 });
  expect(first?.ms).toBeGreaterThanOrEqual(5_000);
  expect(first?.ms).toBeLessThan(5_500);

  line().dropped();
  await pass(3_000);
  line().received({ ...resumed, type: 'state', prompt: first?.prompt ?? 0 });
  await settle();
  expect(answers()).toEqual([first, first]);
});

test('each is told what the roadblock wants of them', () => {
  const told = (state: State, drives = false) => {
    const roadblock = state.roadblock as RoadblockView;
    return statusOf(state, roadblock, drives ? roadblock.racers[0] : undefined);
  };
  const players = briefing.room.players.map((player) => ({ ...player, phone: 1 }));
  const racers = briefing.roadblock?.racers.slice(1);
  expect(told(briefing, true)).toMatch(/^The fastest wins/);
  expect(told(changed(briefing, { timed: false }), true)).toMatch(/^Take your time/);
  expect(told({ ...briefing, room: { ...briefing.room, players } }, true)).toMatch(/^Pass the/);
  expect(told(changed(briefing, { racers }))).toBe('You watch this one from the kerb.');
  expect(told(crashed)).toMatch(/^Crash!/);
  expect(told(raceResult)).toBe('Sara is first through. Drive on!');
  expect(told(changed(raceResult, { racers: [] }))).toMatch(/^Nobody got through/);
});

test('between rounds the trap is told, the host deals, and a latecomer learns what happens', async () => {
  const { show, sent } = await stageRoom();
  await show(between);
  expect(textOf('.loser')).toMatch(/^Massimil.* loses the round! It was the FATTO! that WWW/);
  await tap(button('Deal the last round'));
  expect(sent.at(-1)).toEqual({ type: 'start' });

  await show(latecomer);
  expect(find('[data-do=next-round]')).toBeNull();
  expect(textOf('[data-night] [role=status]')).toMatch(/you play from the next round/);
  expect(textOf('[data-night] li:last-child')).toMatch(/Late Lucia new 0/);
});

test('someone who has left keeps their row until a newcomer needs it', () => {
  const ids = (players: State['room']['players']) =>
    rowsOf({ ...latecomer.room, players }).map(({ player }) => player.id);
  expect(ids(latecomer.room.players.slice(0, -1))).toEqual([3, 2, 0, 8, 6, 4, 7, 5, 1]);
  expect(ids(latecomer.room.players)).toEqual([3, 2, 0, 8, 6, 4, 5, 1, 9]);
});

test('someone who came during the round, and has no seat yet, races too', async () => {
  const { show } = await stageRoom();
  const racers = [{ player: 9, status: 'racing' as const, done: 0, steps: 3 }];
  const { seat, you, room } = latecomer;
  await show(changed({ ...racing, seat, you, room }, { racers }));
  expect(button('4')).not.toBeNull();
});

test('on the TV, the round’s exit gives way to the roadblock’s instruction', async () => {
  const { show } = await stageRoom({ tv: true });
  await show(watched(nightTurn));
  await show({ ...watched(siren), log: undefined, events: [{ type: 'out', seat: 1, hand: [] }] });
  expect(find('[data-moment=exit]')).not.toBeNull();
  await show({ ...watched(briefing), log: undefined });
  expect(find('[data-moment]')).toBeNull();
});
