import type { Page } from '@playwright/test';
import type { Rules } from '../src/wire';
import { only } from './challenges/duel';
import { presses, untilAsked } from './challenges/solver';
import { expect, test } from './support';
import { finalPlaces } from './support/finale';
import {
  action,
  asking,
  playToTheEnd,
  playUntil,
  tap,
  tapWhileOffered,
  winner,
} from './support/play';
import { openDoor } from './support/screens';
import { fixChance, inWorkers } from './support/site';
import { iAm, passAround, seeHands } from './passing/sofa';
import { deckOf } from './table/decks';

/** Each has one CARTINA and nothing to play, and few cards are left for the deck. */
const shortRounds = (deck: Rules['deck']): Partial<Rules> => ({
  mode: 'cartine_only',
  stop_cancels_cartina: false,
  deck: deckOf(deck),
});

const roadblock = (page: Page, stage: string) => page.locator(`[data-roadblock=${stage}]`);
const lane = (page: Page, name: string) => page.locator('[data-status]', { hasText: name });
const score = (page: Page) => page.locator('[data-night-score]');

test('a night goes through a roadblock to its next round, and on to its end', async ({
  room,
  clock,
}) => {
  const [sara, luca] = [await room.phone('Sara'), await room.phone('Luca')];
  const tv = await room.tv();
  await room.setUp({
    first: 0,
    rules: shortRounds({ fatto: 2, cartina: 3, specchio: 18 }),
    options: { pace: 'fast', prompt_seconds: null, challenges: only('sums') },
  });
  await sara.getByRole('radio', { name: 'A night' }).check();
  await expect(tv.getByText(/Length: 3 rounds/)).toBeVisible();
  await tap(action(sara, 'start'));
  await expect(score(tv)).toContainText('Round 1/3');

  const watcher = await room.connect();
  const pass = async (stage: string) => {
    const { timer } = await watcher.until((state) => state.roadblock?.stage === stage);
    await expect(roadblock(tv, stage)).toBeVisible();
    await clock.advance(timer?.total_ms ?? 0);
  };
  await playUntil([sara, luca], () => watcher.state.roadblock !== undefined);
  await pass('siren');
  await pass('ready');
  await untilAsked(sara);
  await luca.reload();
  await clock.advance(2_000);
  const typed = await presses(sara, 'sums', 'keyboard');
  for (const place of typed.right) await typed.press(place);
  await expect(sara.getByText('You’re through!')).toBeVisible();
  await expect(lane(tv, 'Sara')).toContainText('2.00 s');
  await expect(lane(sara, 'Luca')).toHaveAttribute('data-status', 'racing');
  const tapped = await presses(luca, 'sums', 'touch');
  for (const place of [((tapped.right[0] ?? 0) + 1) % 10, 0]) await tapped.press(place);
  await expect(lane(sara, 'Luca')).toHaveAttribute('data-status', 'failed');
  await clock.runUntil(watcher.until((state) => state.roadblock?.stage === 'result'));
  await expect(roadblock(tv, 'result')).toContainText('Sara is first through');
  await expect(lane(tv, 'Luca')).toContainText('CRASH!');

  await pass('result');
  await expect(tv.getByRole('listitem').filter({ hasText: 'Sara' })).toContainText('Roadblock +');
  const anna = await room.phone('Anna');
  await expect(anna.getByText('you play from the next round')).toBeVisible();
  await tap(action(sara, 'next-round'));
  await expect(score(anna)).toContainText('Round 2/3');
  await playToTheEnd([sara, luca, anna]);
  await expect(score(tv)).toContainText('Round 3/3');

  await expect(tv.locator('[data-scene]')).toBeVisible();
  const { players, night } = watcher.state.room;
  const champion = players.find(({ id }) => id === night?.points[0]?.player);
  await expect(winner(tv)).toHaveText(`${champion?.name} wins!`);
  await expect((await finalPlaces(sara)).first()).toContainText(`${champion?.name}`);
  await expect(sara.locator('[data-forfeit]')).toBeVisible();
  await tap(sara.getByRole('button', { name: 'Another night' }));
  await expect(score(tv)).toContainText('Round 1/3');
});

test('on one phone, people take the roadblock in turns', async ({ phone, site, clock }) => {
  const page = await phone({ baseURL: site.url, path: null });
  inWorkers(page, fixChance);
  clock.governsRoomIn(page);
  await page.addInitScript(
    (usual) => (localStorage['fatto.1.usual.phone'] ??= usual),
    JSON.stringify({ rules: shortRounds({ fatto: 1, cartina: 2, specchio: 14 }) }),
  );
  await page.goto('./');
  await openDoor(page, 'Play with friends', 'One phone');
  await page.locator('input[data-player]').first().fill('Sara');
  await page.locator('input[data-player]').last().fill('Luca');
  await page.getByRole('radio', { name: 'A night' }).check();
  await tap(action(page, 'start'));
  await passAround(page, {}, page.locator('[data-roadblock]'));

  for (const name of ['Sara', 'Luca']) {
    const ready = action(page, 'start-challenge').filter({ hasText: name });
    await clock.runUntil(ready.waitFor());
    await tap(ready);
    const keys = roadblock(page, 'racing').locator('[data-kind] button:enabled');
    await clock.runUntil(keys.first().waitFor());
    // At a guess, and never the same key twice, which would be forgiven as a double tap.
    for (let taps = 0; (await keys.count()) > 0; taps++) await tapWhileOffered(keys.nth(taps % 2));
    await expect(lane(page, name)).toHaveAttribute('data-status', /passed|failed/);
  }
  await clock.runUntil(action(page, 'next-round').waitFor());
  await tap(action(page, 'next-round'));
  await expect(score(page)).toContainText('Round 2/3');
  await seeHands(page);
  await tap(iAm(page, ''));
  await expect(asking(page, 'turn')).toBeVisible();
});
