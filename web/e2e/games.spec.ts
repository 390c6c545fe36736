// The games that a browser keeps, and the ways back to them.
import type { Page } from '@playwright/test';
import { seeHands } from './passing/sofa';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { action, table, tap } from './support/play';
import { button, expectNames, openDoor, openMenu, roster, sheet } from './support/screens';
import { fixChance, hurry, inWorkers } from './support/site';
import { dealAgainstOneBot, expectPosition, playOneRound, position } from './support/solo';

const IPHONE = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/604.1';

const games = (page: Page) => page.getByRole('listitem');
const goHome = async (page: Page) => button(await openMenu(page), 'Home').click();

test('an unfinished game outlasts newer ones and a week, until its player deletes it', async ({
  phone,
  site,
}) => {
  const page = await phone({ baseURL: site.url, path: null });
  for (const script of [fixChance, hurry]) inWorkers(page, script);
  await page.goto('./');
  await dealAgainstOneBot(page);
  const left = await position(page);
  await goHome(page);
  await button(page, /Play against bots/).click();
  await expect(table(page)).toBeVisible();
  const newer = page.url();

  await page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 7 * 24 * 3_600_000;
  });
  await goHome(page);
  await expect(button(page, 'Back to your game')).toBeVisible();
  await openDoor(page, 'More', 'Your games');
  await expect(games(page)).toHaveText(Array(2).fill(/Against bots\s+Unfinished\s+Guest, \w+/));
  await expectAccessible(page);
  await button(games(page).first(), 'Delete').click();
  await tap(button(sheet(page, 'Against bots'), 'Delete'));
  await expect(games(page)).toHaveCount(1);

  await games(page).getByRole('link').click();
  await expectPosition(page, left);
  await playOneRound(page);
  await page.goto(`${newer}/token`);
  await expect(page.getByRole('heading')).toContainText('no room with this code');
});

test('one phone remembers a changed name, and leads the same people back to their evening', async ({
  phone,
  site,
}) => {
  const page = await phone({ baseURL: site.url, path: '#/phone' });
  await page.getByRole('textbox', { name: 'Name 1' }).fill('Sara');
  await page.getByRole('textbox', { name: 'Name 2' }).fill('Luka');
  await button(page, 'Choose the rules first').click();
  await button(roster(page), /Luka/).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Luca');
  await page.keyboard.press('Enter');
  await expectNames(page, ['Sara', 'Luca']);
  await page.getByRole('radio', { name: 'Quick' }).check();
  await tap(action(page, 'start'));
  await expect(action(page, 'uncover')).toBeVisible();
  const evening = page.url();

  await goHome(page);
  await openDoor(page, 'Play with friends', 'One phone');
  await expect(page.getByRole('textbox', { name: 'Name 2' })).toHaveValue('Luca');
  await expect(page.getByRole('radio', { name: 'Quick' })).toBeChecked();
  await expectNoSidewaysScroll(page);
  await button(page, 'Carry on').click();
  await expect(page).toHaveURL(evening);
  await seeHands(page);
  await tap(action(page, 'uncover'));
  await expect(action(page, 'draw')).toBeVisible();
});

test('Safari offers to export progress, and its empty app to import it', async ({
  phone,
  site,
}) => {
  const options = { baseURL: site.url, userAgent: IPHONE, path: null };
  const [safari, app] = [await phone(options), await phone(options)];
  await safari.addInitScript(() => {
    localStorage['fatto.1.progress'] = '{"version":1,"games":[],"levels":{"sums":2},"days":{}}';
  });
  await safari.goto('./');
  await button(safari, /Save your progress/).click();
  const [file] = await Promise.all([
    safari.waitForEvent('download'),
    button(safari, 'Export').click(),
  ]);
  await button(safari, 'Close').click();
  await expect(button(safari, /Save your progress/)).toBeHidden();

  await app.addInitScript('navigator.standalone = true');
  await app.goto('./');
  await button(app, /Bring your progress/).click();
  await app.locator('input[type=file]').setInputFiles(await file.path());
  await expect(app.getByText('1 better level')).toBeVisible();
});
