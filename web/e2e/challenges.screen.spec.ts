import type { WebSocketRoute } from '@playwright/test';
import type { ScreenKind } from '../src/wire';
import { anotherRoom, KINDS, only, stage, startDuel } from './challenges/duel';
import { attempt, inTime, presses, untilAsked } from './challenges/solver';
import { expect, expectAccessible, test } from './support';
import { tap, winner } from './support/play';
import { button } from './support/screens';

test('each kind is passed by touch, passed by keyboard, and failed', async ({ room: first }) => {
  test.slow();
  const play = (kind: ScreenKind) =>
    inTime(async (watch) => {
      const room = await anotherRoom(first);
      await room.join('Luca');
      const page = await room.phone('Sara');
      await watch(page);
      await startDuel(room, only(kind));

      for (const [level, by] of (['touch', 'keyboard'] as const).entries()) {
        const { text, marks } = await attempt(page, kind, { by });
        expect(text, `${kind} by ${by}`).toMatch(
          new RegExp(`SOBER!.*Up to level ${level + 1}`, 's'),
        );
        expect(new Set(marks), kind).toEqual(new Set(['right']));
      }
      const { text, marks } = await attempt(page, kind, { slip: true });
      expect(text, kind).toMatch(/The right answer.*FATTO!.*Wrong answer/s);
      expect(marks, kind).toContain('wrong');
      await expect(winner(page)).toContainText('Luca');
      await page.close();
    });
  // It is mostly waiting, so five rooms play at once, the kinds with a show to watch first.
  const shows: ScreenKind[] = ['cups', 'clock', 'sequence', 'spell'];
  const queue = new Set([...shows, ...KINDS]).values();
  const lane = async () => {
    for (const kind of queue) await play(kind);
  };
  await Promise.all(Array.from({ length: 5 }, lane));
});

test('an attempt outlasts a slow line, a dropped one and a reload, while others watch', async ({
  room: first,
}) => {
  await inTime(async (watch) => {
    const room = await anotherRoom(first);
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
    await Promise.all([watch(tv), startDuel(room, only('count'))]);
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
    await page.reload();
    await expect(keys).toHaveText(numbers);
    await expect(keys.and(page.locator('.dim'))).toHaveCount(3);
    expect(await secondsLeft()).toBeLessThanOrEqual(before);
    await untilAsked(page);
    for (const place of right.slice(3)) await press(place);
    await expect.poll(() => tv.evaluate('memory.results[0]?.text')).toMatch(/Sara passed!/);
  });
});

test('whoever rules out sight gets a challenge in words, read first', async ({ room }) => {
  await room.join('Luca');
  const page = await room.phone('Sara');
  await startDuel(room, only('cups'));
  await expect(stage(page, 'ready')).toContainText('Follow the cup');

  await button(page, /menu/i).click();
  await page.locator('summary', { hasText: 'Challenges to spare me' }).click();
  await page.getByRole('switch', { name: 'Those that need sight' }).click();
  await expect(stage(page, 'ready')).toContainText('What day is it?');
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await tap(button(page, 'Ready!'));
  await expect(stage(page, 'running').locator(':focus')).toHaveText(
    /^It is \w+day\. Go\s+\d days forward,\s*\d days back\.\s+What day is it now\?$/,
  );
  await page.keyboard.press('Tab');
  await expect(button(page, 'Monday')).toBeFocused();
});
