import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { button, sheet } from './support/screens';
import { untilInstalled } from './support/site';

const packs = (page: Page): Locator => sheet(page, 'Your own challenges');

async function paste(page: Page, text: string): Promise<void> {
  await packs(page).getByRole('textbox').fill(text);
  await button(packs(page), 'Preview').click();
}

async function downloaded(page: Page, name: string): Promise<Buffer> {
  const download = page.waitForEvent('download');
  await button(packs(page), name).click();
  return readFile(await (await download).path());
}

test('a host picks a column, keeps a part, and plays with two lists', async ({ room }) => {
  const page = await room.phone('Sara');
  const guest = await room.puppet('Luca');
  const inPlay = (count: number) => guest.until(({ room }) => room.pack?.challenges === count);
  await page.locator('summary', { hasText: 'More about challenges' }).click();

  await button(page, 'Your own challenges').click();
  await paste(page, 'Truth,Dare\nWho snores?,Hum a tune\nWho lies?,Hop about');
  await expect(packs(page).locator('.alert')).toHaveText('Which column holds the challenges?');
  await expectAccessible(page);
  await button(packs(page), /^Dare/).click();
  await expect(packs(page).getByRole('listitem')).toHaveText([/Hum a tune/, /Hop about/]);
  await button(packs(page), 'Add to the deck').click();
  await inPlay(2);

  await button(page, 'Your own challenges').click();
  await paste(page, Array.from({ length: 503 }, (_, n) => `Count to ${n}`).join('\n'));
  await expect(packs(page).locator('.alert')).toContainText('This list has 503 challenges.');
  await button(packs(page), 'Keep the first 500').click();
  await expect(packs(page)).toContainText('2 of these would stay out');
  await button(packs(page), 'The next ones').click();
  await expect(packs(page).getByRole('listitem')).toHaveCount(3);
  await button(packs(page), 'Add to the deck').click();
  await inPlay(5);

  await button(page, 'Take My list out of the deck').click();
  await inPlay(3);
  await button(page, 'Your own challenges').click();
  await expect(button(packs(page), /^My list/)).toHaveText([
    'My list 2: 3 challenges',
    'My list: 2 challenges',
  ]);
});

test('offline, the template is read and exported unchanged', async ({ phone, site }) => {
  const page = await phone({ baseURL: site.url, path: null });
  await page.goto('./');
  await untilInstalled(page);
  await site.stop();
  await page.goto('./?again#/companion');
  await page.locator('summary').last().click();
  await button(page, 'Your own challenges').click();

  const buffer = await downloaded(page, 'Download a template');
  await page.locator('[type=file]').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await expect(packs(page).getByRole('listitem').last()).toContainText('3 variants: dentist');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  expect(await downloaded(page, 'Export')).toEqual(buffer);
});
