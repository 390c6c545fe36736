// The characters, and a player's progress against them.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { playToTheEnd, table, tap, winner } from './support/play';
import { button, expectNames, openDoor, openMenu, sheet } from './support/screens';
import { fixChance, hurry, inWorkers } from './support/site';
import { SCENES, stageScenes } from './table/scenes';

const V1 = readFileSync(new URL('fixtures/progress-v1.json', import.meta.url), 'utf8');

const figures = (page: Page, character: string) => page.locator(`[data-character=${character}] dd`);

async function importFile(page: Page, text: string): Promise<void> {
  const file = { name: 'progress.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

test('a duel can be quick, and counts once through a reload', async ({ phone, site }) => {
  const page = await phone({ baseURL: site.url, path: null });
  inWorkers(page, fixChance);
  inWorkers(page, hurry);
  await page.goto('./');
  await openDoor(page, 'Play alone');
  await page.getByRole('radio', { name: 'Quick' }).check();
  await button(page, /^Take on Ciccio Nebbia/).click();
  await expect(table(page).locator('[data-seat]')).toContainText(['Ciccio Nebbia']);
  // The rulebook's duel opens with more.
  await expect(page.getByRole('button', { name: 'Deck: 28 cards' })).toBeVisible();
  await playToTheEnd([page]);
  const won = (await winner(page).getAttribute('data-winner')) === '0';
  await page.reload();
  await expect(winner(page)).toBeVisible();
  await expect(page.locator('[data-duel=nonna]')).toHaveCount(Number(won));

  await page.goto('./#/progress');
  await expect(figures(page, 'ciccio')).toHaveText(['1', ...Array(3).fill(`${Number(won)}`)]);
});

test('progress goes to another browser in a file', async ({ phone }) => {
  const page = await phone({ path: '#/progress' });
  const status = page.getByRole('status');
  await importFile(page, V1);
  await expect(status).toHaveText('Imported: 4 games, 3 better levels, 2 daily runs.');
  await importFile(page, V1.replace('"version": 1', '"version": 2'));
  await expect(status).toContainText('a newer FATTO!');
  await importFile(page, V1);
  await expect(status).toHaveText('Everything in this file was already here.');
  await expect(page.locator('[data-kind=sums] dd')).toHaveText('Level 3');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  const other = await phone({ path: '#/progress' });
  await importFile(other, readFileSync(await download.path(), 'utf8'));
  await expect(figures(other, 'ciccio')).toHaveText(['3', '2', '2', '2']);
  await button(other, 'Back').click();
  await openDoor(other, 'Play alone');
  await expect(button(other, /^Take on Tino Trappola/)).toBeVisible();
});

test('a host seats characters beside plain bots, and sends one away', async ({ room }) => {
  const sara = await room.phone('Sara');
  await button(sara, 'Add a bot').click();
  await button(sara, 'Add a bot: Easy').click();
  const picker = sheet(sara, 'Add a bot');
  for (const name of [/^La Gazza/, /^La Prof/]) await tap(button(picker, name));
  await expect(picker.getByRole('button', { pressed: true })).toHaveCount(2);
  await expectAccessible(sara);
  await tap(button(picker, /^La Gazza/));
  await button(picker, 'Close').click();
  await expectNames(sara, ['Sara', 'Bullone', 'La Prof']);
});

test('a remark covers no control at a full table, and can be turned off', async ({ phone }) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, './#/watch/KMNP');
  const { room } = SCENES.turn;
  const players = room.players.map((player) => ({ ...player, character: 'prof' as const }));
  const say = (line: number) =>
    show({ ...SCENES.turn, room: { ...room, players }, remark: { seat: 3, topic: 'out', line } });
  const remark = page.locator('[data-remark]');

  for (const line of [0, 1, 2]) {
    await say(line);
    const covered = await remark.evaluate((bubble) => {
      const own = bubble.getBoundingClientRect();
      const controls = [
        ...document.querySelectorAll('main button:not([data-seat]), [data-seat] > *'),
      ];
      return controls.filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        return left < own.right && right > own.left && top < own.bottom && bottom > own.top;
      }).length;
    });
    expect(covered).toBe(0);
  }
  const menu = await openMenu(page);
  await menu.getByRole('switch', { name: 'Characters’ remarks' }).uncheck();
  await say(0);
  expect(await remark.count()).toBe(0);
});
