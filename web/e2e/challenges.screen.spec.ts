import type { WebSocketRoute } from '@playwright/test';
import type { Scene } from '../src/wire';
import { KINDS, only, stage, startDuel } from './challenges/duel';
import { handOn } from './challenges/hand';
import { attempt, presses, startWatching, untilAsked } from './challenges/solver';
import { JUST_ASKED, stagedPage } from './challenges/staged';
import { expect, expectAccessible, test } from './support';
import { tap, winner } from './support/play';
import { button } from './support/screens';

for (const kind of KINDS) {
  test(`${kind} is passed by double taps, by bouncing keys, and failed`, async ({
    room,
    clock,
  }) => {
    await room.join('Luca');
    const page = await room.phone('Sara', { fullGuards: true });
    const challenger = { page, clock, watcher: await room.connect() };
    await startWatching(page);
    await startDuel(room, only(kind));

    for (const [level, by] of (['touch', 'keyboard'] as const).entries()) {
      const { text, marks } = await attempt(challenger, kind, { by });
      expect(text, by).toMatch(new RegExp(`SOBER!.*Up to level ${level + 1}`, 's'));
      expect(new Set(marks), by).toEqual(new Set(['right']));
    }
    const { text, marks } = await attempt(challenger, kind, { slip: true });
    expect(text).toMatch(/The right answer.*FATTO!.*Wrong answer/s);
    expect(marks).toContain('wrong');
    await expect(winner(page)).toContainText('Luca');
  });
}

test('a quick "ll" or "44" counts twice, and a key held down once', async ({ room }) => {
  const { page, show } = await stagedPage(room);
  const hand = await handOn(page, { shaky: false });
  const puzzles: [Scene, string, string[]][] = [
    [{ type: 'spell', word: null, letters: [...'ALO'] }, 'L', ['L', 'L', 'L', 'L', '']],
    [{ type: 'sums', sums: Array(5).fill([40, 4]) }, '4', ['44', '44', '_', '', '']],
  ];
  for (const [scene, key, given] of puzzles) {
    const shown = { ...JUST_ASKED, scene, entries: [], steps: 5 };
    const task = { type: 'screen', kind: scene.type, stand_in: null, shown } as const;
    await show({ stage: 'running', task: { ...task, example: null, solution: null } });
    await untilAsked(page);
    const box = (await button(page, new RegExp(`^${key}$`)).boundingBox()) as DOMRect;
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    for (let taps = 0; taps < 2; taps++) await hand.tap(centre);
    for (const held of [false, false, true]) await hand.hit(key, held);
    await expect(page.locator(scene.type === 'sums' ? '.tile b' : '.tile')).toHaveText(given);
  }
});

test('an attempt outlasts a slow line, a dropped one and a reload, while others watch', async ({
  room,
  clock,
}) => {
  await room.join('Luca');
  const token = await room.join('Sara');
  const [page, tv] = await Promise.all([room.openPhone({ path: null }), room.tv()]);
  let line!: WebSocketRoute;
  let deaf = false;
  await page.routeWebSocket(/socket/, (socket) => {
    [line, deaf] = [socket, false];
    const server = socket.connectToServer();
    socket.onMessage((message) => deaf || server.send(message));
  });
  await page.goto(`./#/r/${room.code}/${token}`);
  await startDuel(room, only('count'));
  const keys = page.locator('[data-kind] button');
  await tap(button(page, 'Ready!'));
  const { right, press } = await presses(page, 'count', 'touch');

  const numbers = await keys.allTextContents();
  deaf = true;
  for (const place of right.slice(0, 3)) await press(place);
  await expect(keys.and(page.locator('.dim'))).toHaveCount(3);
  await expect(tv.locator('[data-stage=running] .dim')).toHaveCount(0);

  await line.close();
  await expect(tv.locator('[data-stage=running] .dim')).toHaveCount(3);
  await expect(tv.locator('[data-kind] button:enabled')).toHaveCount(0);

  const secondsLeft = async () => Number(await page.getByRole('timer').textContent());
  const before = await secondsLeft();
  await clock.advance(3000);
  await page.reload();
  await expect(keys).toHaveText(numbers);
  await expect(keys.and(page.locator('.dim'))).toHaveCount(3);
  expect(await secondsLeft()).toBe(before - 3);
  await untilAsked(page);
  for (const place of right.slice(3)) await press(place);
  await expect(stage(tv, 'result')).toContainText('Sara passed!');
});

test('whoever rules out sight can swap for a challenge in words, read first', async ({ room }) => {
  await room.join('Luca');
  const page = await room.phone('Sara');
  await startDuel(room, only('cups'));
  await expect(stage(page, 'ready')).toContainText('Follow the cup');

  await button(page, /menu/i).click();
  await page.locator('summary', { hasText: 'Challenges to spare me' }).click();
  await page.getByRole('switch', { name: 'Those that need sight' }).click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Swap')).toBeVisible();
  await expect(stage(page, 'ready')).toContainText('Follow the cup');
  await tap(button(page, 'Swap'));
  await expect(stage(page, 'ready')).toContainText('What day is it?');
  await expectAccessible(page);

  await tap(button(page, 'Ready!'));
  await expect(stage(page, 'running').locator(':focus')).toHaveText(
    /^It is \w+day\.\s+\d days forward\.\s*\d days back\.\s+What day is it now\?$/,
  );
  await page.keyboard.press('Tab');
  await expect(button(page, 'Monday')).toBeFocused();
});
