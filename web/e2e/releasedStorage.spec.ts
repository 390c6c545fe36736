// All that a browser kept under a release still opens.
import { readFileSync } from 'node:fs';
import { seeHands } from './passing/sofa';
import { expect, test } from './support';
import { action, tap } from './support/play';
import { fixChance, hurry, inWorkers, storeAsReleased } from './support/site';
import { expectPosition, playOneRound } from './support/solo';

const { shown, ...stored } = JSON.parse(
  readFileSync(new URL('fixtures/browser-85f7f37.json', import.meta.url), 'utf8'),
);

test('the games, the companion and the packs of a released browser open', async ({
  phone,
  site,
}) => {
  // No script of today's runs here, so the database is made as the release made it.
  const page = await phone({ baseURL: site.url, path: 'favicon.svg' });
  await storeAsReleased(page, stored);
  for (const script of [fixChance, hurry]) inWorkers(page, script);

  await page.goto('./#/companion');
  await expect(page.locator('article > p').first()).toHaveText(shown.companion);
  await page.locator('summary').last().click();
  await expect(page.getByText('My list').first()).toBeVisible();
  await page.getByRole('button', { name: 'Draw a challenge' }).click();
  await expect(page.locator('article > p').first()).not.toHaveText(shown.companion);

  await page.goto(`./#/r/${shown.phone.code}`);
  await seeHands(page);
  await tap(action(page, 'uncover'));
  await expectPosition(page, shown.phone.position);
  await tap(action(page, 'draw'));
  await expect(page.locator(`main[data-prompt="${shown.phone.position[0]}"]`)).toHaveCount(0);

  await page.goto(`./#/r/${shown.solo.code}`);
  await expectPosition(page, shown.solo.position);
  await playOneRound(page);
});
