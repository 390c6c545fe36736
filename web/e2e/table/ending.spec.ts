import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, type Room } from '../support';
import { finalPlaces } from '../support/finale';
import { action, table, tap, winner } from '../support/play';
import { PLAIN_HOST } from '../support/programs';
import { deckOf } from './decks';
import { SCENES, stageScenes, watched } from './scenes';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const standings = (page: Page) =>
  page.getByRole('region', { name: 'The evening so far' }).getByRole('listitem');

/** Sara hosts and starts. The deck is two FATTO! and there is no rescue but each one's CARTINA. */
async function dealRound(room: Room, first_out_loses = true): Promise<void> {
  const sara = await room.connect(room.tokens[0]);
  for (const player of [sara, await room.puppet('Luca 🍕'), await room.puppet('Anna')]) {
    player.autoplay(({ legal }) =>
      player === sara && legal[0]?.type === 'draw' ? undefined : legal[0],
    );
  }
  const deck = deckOf({ fatto: 2, cartina: 3, specchio: 18 });
  await room.start({
    first: 0,
    rules: { mode: 'cartine_only', first_out_loses, stop_cancels_cartina: false, deck },
    options: { prompt_seconds: null },
  });
}

async function goOut(page: Page): Promise<void> {
  for (const _ of ['rescued', 'out']) {
    const prompt = await table(page).getAttribute('data-prompt');
    await tap(action(page, 'draw'));
    await expect(table(page), _).not.toHaveAttribute('data-prompt', `${prompt}`);
  }
}

async function loseRound(page: Page): Promise<void> {
  await goOut(page);
  await expect(page.locator('[data-loser="0"]')).toBeVisible();
}

test('rounds mark their loser, and the picture is saved on plain HTTP with no network', async ({
  room,
  server,
}) => {
  const page = await room.phone('Sara', { baseURL: server.url.replace('127.0.0.1', PLAIN_HOST) });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const downloaded = page.waitForResponse(/ending-.*\.js$/);
  await dealRound(room);
  await (await downloaded).finished();
  await loseRound(page);
  await expect(page.locator('[data-culprit]')).toContainText('Anna’s trap got you!');
  await expect(winner(page)).toHaveCount(0);
  await page.reload();
  const places = await finalPlaces(page);
  await expect(places).toHaveText([
    /1.*Luca/s,
    /1.*Anna.*Right on top, and it finished Sara/s,
    /3.*Sara/s,
  ]);

  await tap(button(page, 'Next round'));
  await page.route('**/*', (route) => route.abort());
  await loseRound(page);
  await expect(places.last()).toContainText('2 marks');

  const painted = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...call) {
      texts.push(call[0]);
      fillText.apply(this, call);
    };
    return texts;
  });
  await tap(button(page, 'Picture'));
  const [saved] = await Promise.all([page.waitForEvent('download'), tap(button(page, 'Save'))]);
  await expect(button(page, 'Share')).toHaveCount(0);
  expect(saved.suggestedFilename()).toMatch(/^fatto-[\d-]{19}\.png$/);
  const png = readFileSync(await saved.path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  const text = (await painted.jsonValue()).join('\n').replace(/[\u2068\u2069]/g, '');
  for (const shown of ['Luca 🍕', 'Sara loses', 'The trap']) expect(text).toContain(shown);
  for (const secret of [room.code, ...room.tokens, PLAIN_HOST]) expect(text).not.toContain(secret);
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await tap(button(page, 'Lobby'));
  await expect(page.getByRole('img', { name: '2 marks' })).toBeVisible();
  await tap(button(page, 'Standings'));
  await expect(standings(page).last()).toContainText(/Sara.*2 marks/s);
  await expectAccessible(page);
  await tap(button(page, 'Picture'));
  await Promise.all([page.waitForEvent('download'), tap(button(page, 'Save'))]);
});

test('without its download, the ending still tells the result and deals again', async ({
  room,
}) => {
  const page = await room.phone('Sara');
  await page.route(/ending-.*\.js$/, (route) => route.abort());
  await dealRound(room);
  await loseRound(page);
  await expect(page.locator('main').getByRole('button', { name: 'Try again' })).toBeVisible();
  await tap(button(page, 'Next round'));
  await expect(action(page, 'draw')).toBeVisible();
});

test('the picture is shared as a file and nothing else, and a refusal is told', async ({
  phone,
}) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, '#/r/ABCD/token');
  await show(SCENES.over);
  const shared = await page.evaluateHandle(() => {
    const calls: unknown[] = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files, ...rest } = {}) => {
      calls.push({ types: files?.map(({ type }) => type), ...rest });
      throw new DOMException('', calls.length === 1 ? 'AbortError' : 'NotAllowedError');
    };
    return calls;
  });
  const problem = page.getByText('It could not be shared');
  await tap(button(page, 'Picture'));
  await tap(button(page, 'Share'));
  expect(await shared.jsonValue()).toEqual([{ types: ['image/png'] }]);
  await expect(problem).toHaveCount(0);
  await tap(button(page, 'Share'));
  await expect(problem).toBeVisible();
});

test('a game is replayed on the phone and the TV, and its forfeit waved off', async ({ room }) => {
  const [page, tv] = [await room.phone('Sara'), await room.tv()];
  await dealRound(room, false);
  await goOut(page);
  await expect(tv.locator('[data-scene=trap]')).toContainText('never got up again');
  await finalPlaces(tv);
  await finalPlaces(page);
  const forfeit = (screen: Page) => screen.locator('[data-forfeit] p');
  await expect(forfeit(tv)).toHaveText(await forfeit(page).innerText());

  await page.reload();
  await tap(button(page, 'Wave off'));
  await expect(forfeit(tv)).toHaveCount(0);
  await tap(button(page, 'Highlights'));
  await expectAccessible(page);
  await tap(button(page, 'Rematch'));
  await expect(action(page, 'draw')).toBeVisible();
});

/** In the page: the words of the finale that leave their frame, or are smaller than `leastPx`. */
function illegible(leastPx: number): string[] {
  const frame = document.querySelector('[data-scene], [data-results]') as Element;
  const { top, right, bottom, left } = frame.getBoundingClientRect();
  return [...frame.querySelectorAll('p:not(.sr-only), b, h3, .whole')]
    .filter((text) => {
      const box = text.getBoundingClientRect();
      const outside = Math.max(
        top - box.top,
        left - box.left,
        box.right - right,
        box.bottom - bottom,
      );
      return outside > 1 || parseFloat(getComputedStyle(text).fontSize) < leastPx;
    })
    .map((text) => `${text.textContent}: ${getComputedStyle(text).fontSize}`);
}

test.describe(() => {
  test.use({ holdTime: false });

  for (const [path, width, height, leastPx] of [
    ['#/r/ABCD/token', 360, 640, 11],
    ['#/tv/ABCD', 1280, 720, 24],
  ] as const) {
    test(`every scene of the fullest night can be read at ${width}x${height}`, async ({
      phone,
    }) => {
      const page = await phone({ path: null, locale: 'it', viewport: { width, height } });
      await page.clock.install();
      const show = await stageScenes(page, path);
      const drawings = [0, 1, 2, 3, 4, 5].map((id) => ({
        id,
        game: 1,
        author: id,
        subject: { it: 'la Torre di Pisa', en: 'the Tower of Pisa' },
        passed: true,
        path: 'M9,9l99,99',
      }));
      await show({
        ...(width > height ? watched(SCENES.nightOver) : SCENES.nightOver),
        log: undefined,
        drawings,
      });
      await page.locator('[data-scene=opening]').waitFor();
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
      const seen = new Set<string | null>();
      while (await page.locator('[data-scene]').isVisible()) {
        seen.add(await page.locator('[data-scene]').getAttribute('data-scene'));
        expect(await page.evaluate(illegible, leastPx)).toEqual([]);
        await page.clock.fastForward(7000);
      }
      expect([...seen]).toEqual(
        expect.arrayContaining(['fight', 'trap', 'drawings', 'place', 'forfeit']),
      );
      expect(await page.evaluate(illegible, leastPx)).toEqual([]);
    });
  }
});

test('the picture stays open when the host deals again', async ({ phone }) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, '#/r/ABCD/token');
  await show(SCENES.over);
  await tap(button(page, 'Picture'));
  await show({ ...SCENES.rescue, room: { ...SCENES.rescue.room, game: 2 } });
  await Promise.all([page.waitForEvent('download'), tap(button(page, 'Save'))]);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
});
