// Tables of several languages. Which cards are dealt to whom is tested in Rust.
import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { TableCard } from '../src/wire';
import { deal, drawing, stage } from './challenges/duel';
import { lookAs, seeHands } from './passing/sofa';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { action, tap } from './support/play';
import { openMenu } from './support/screens';
import { cachedFiles, untilInstalled } from './support/site';

const FOLDER = new URL('../../languages/', import.meta.url);
const CODES = readdirSync(FOLDER).filter((name) => !name.includes('.'));
const read = (path: string) => JSON.parse(readFileSync(new URL(path, FOLDER), 'utf8'));
const titlesIn = (code: string): string[] =>
  Object.values<{ title: string }>(read(`${code}/cards/table.json`)).map(({ title }) => title);

const title = (page: Page) => page.locator('article h3');
const expectIn = (page: Page, code: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', code);

test('a browser gets the first of its languages that we have, and downloads no other', async ({
  phone,
  site,
}) => {
  const code = CODES.find((other) => !['en', 'it'].includes(other)) ?? 'it';
  const page = await phone({ baseURL: site.url, path: null });
  await page.addInitScript(
    (value) => Object.defineProperty(navigator, 'languages', { value }),
    ['ja-JP', `${code}-CH`, 'en'],
  );
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.goto('./');
  await expectIn(page, code);
  await untilInstalled(page);
  await expect.poll(() => asked.join()).toContain(`/cards.${code}-`);
  const named = (other: string) => asked.some((url) => new RegExp(`\\w\\.${other}[-.]`).test(url));
  expect(CODES.filter(named)).toEqual([code]);
});

test('a guest is dealt a card that needs no language, which each reads in their own', async ({
  room,
  server,
}) => {
  const [ann, sara] = [await room.phone('Ann'), await room.phone('Sara', { locale: 'it-IT' })];
  const tv = await room.tv();
  await (await openMenu(tv)).getByLabel('Language').selectOption('Italiano');
  await expectIn(tv, 'it');
  await tv.reload();
  await expectIn(tv, 'it');
  await deal(room, { sort: 'table' });
  (await room.connect(room.tokens[0])).autoplay(drawing);

  const cards = (await (await fetch(`${server.url}api/challenges`)).json()) as TableCard[];
  const shown = await title(ann).textContent();
  const card = cards.find((each) => each.title.en === shown) as TableCard;
  expect(card.vocabulary).toBeUndefined();
  await expect(title(sara)).toHaveText(card.title.it);
  await expect(tv.getByText(card.title.it).first()).toBeVisible();
  await tap(action(sara, 'start-challenge'));
  await expect(stage(ann, 'countdown')).toBeVisible();
});

test('on one phone a friend’s look and challenge are in her language, also offline', async ({
  phone,
  site,
}) => {
  const page = await phone({ baseURL: site.url, path: '#/phone' });
  for (const [place, name] of ['Ann', 'Sara'].entries()) {
    await page.locator('input[data-player]').nth(place).fill(name);
  }
  await page.getByLabel('Language for Sara').selectOption('Italiano');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await tap(action(page, 'start'));
  await seeHands(page);
  await lookAs(page, 'Sara');
  await expectIn(page, 'it');
  await expect((await openMenu(page)).getByLabel('Lingua di Sara')).toHaveValue('it');
  await page.keyboard.press('Escape');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectIn(page, 'en');

  await untilInstalled(page);
  const kept = async (code: string) =>
    (await cachedFiles(page)).filter((url) => url.includes(`.${code}-`)).length;
  await expect.poll(async () => (await kept('it')) - (await kept('en'))).toBe(0);
  await site.stop();
  await page.goto('./?again#/cardboard');
  await expect(page.getByLabel('Language for Sara')).toHaveValue('it');
  await tap(action(page, 'start'));
  await tap(action(page, 'pick').filter({ hasText: 'Sara' }));
  await stage(page, 'ready').waitFor();
  expect(titlesIn('it')).toContain(await title(page).textContent());
  await expectIn(page, 'it');
});
