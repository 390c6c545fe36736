import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { SavedGame } from '../src/wire';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { button } from './support/screens';

// Players keep files like this one, so it is never regenerated.
const VERSION_1 = readFileSync(new URL('fixtures/saved-game-v1.json', import.meta.url), 'utf8');

function changed(change: (game: SavedGame) => unknown): string {
  const game = JSON.parse(VERSION_1) as SavedGame;
  change(game);
  return JSON.stringify(game);
}

function open(page: Page, content: string | Buffer): Promise<void> {
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  return page.locator('input[type=file]').setInputFiles(file);
}

const item = (page: Page, title: string) =>
  page
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { name: title, exact: true }) });

async function expectSound(page: Page): Promise<void> {
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

test('a version 1 file opens with its recap, replay, chart and choices', async ({ phone }) => {
  const page = await phone({ path: '#/review' });
  await expect(button(page, 'Open a saved game')).toBeVisible();
  await expectSound(page);
  await open(page, VERSION_1);

  await expect(page.getByRole('heading', { name: 'Maria Antonietta XVI wins' })).toBeVisible();
  await expect(item(page, 'Sara draws a FATTO! by sheer bad luck').first()).toContainText(
    'Saved by a CARTINA Hides it under 9 cards. Luca will shuffle the deck.',
  );
  await expect(item(page, 'Giulia draws a FATTO! by sheer bad luck').first()).toContainText(
    'Hides it on top. Maria Antonietta XVI will draw it.',
  );
  await expectSound(page);

  await item(page, 'Maria Antonietta XVI draws the FATTO! that Giulia hid')
    .getByRole('button')
    .click();
  const told = page.getByRole('main').getByRole('status');
  await expect(told).toHaveText('Maria Antonietta XVI draws a FATTO!');
  await expect(page.getByRole('slider')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  const deck = page.getByRole('list', { name: /^Deck/ }).getByRole('listitem');
  await expect(deck.first()).toHaveText('FATTO! hidden by Giulia');
  await expectSound(page);
  await page.keyboard.press('Home');
  await expect(deck).toHaveCount(26);
  await expect(item(page, 'Sara').getByRole('img')).toHaveCount(5);
  await expect(item(page, 'Sara')).toContainText('×3');
  await button(page, 'Next move').click();
  await expect(told).toHaveText('Giulia plays AIUTO on Maria Antonietta XVI');
  await button(page, 'Next FATTO!').click();
  await expect(told).toHaveText('Sara draws a FATTO!');

  await button(page, 'Chances').click();
  await expect(page.getByText('These are estimates')).toBeVisible();
  const chart = page.getByRole('slider');
  await chart.press('Home');
  await chart.press('ArrowRight');
  await expect(chart).toHaveAttribute('aria-valuetext', /^Move 9 of 140, Sara 26%, Luca 43%/);
  await expect(item(page, 'Luca is out')).toContainText('Luca: from 25% to 0%');
  await expect(item(page, 'Luca')).toContainText(
    'Mistake Chose to answer with SPECCHIO. The hard bot would let the card pass.',
  );
  await expectSound(page);
  await item(page, 'Luca').getByRole('button').click();
  await expect(told).toContainText('Luca is about to answer with SPECCHIO.');
});

test('a finger scrolls over the chart, and moves its slider by a tap or sideways', async ({
  phone,
}) => {
  const page = await phone({ path: '#/review' });
  await open(page, VERSION_1);
  await button(page, 'Chances').click();
  const chart = page.getByRole('slider');
  await chart.press('Home');
  const screen = await page.context().newCDPSession(page);
  /** Puts a finger down three quarters along the chart, moves it so far, and lifts it. */
  async function touch(right: number, down: number): Promise<void> {
    const box = await chart.evaluate((node) => node.getBoundingClientRect());
    for (let moved = 0; moved <= 10; moved++) {
      const x = box.x + box.width * 0.75 + (right * moved) / 10;
      const y = box.y + box.height / 2 + (down * moved) / 10;
      const type = moved === 0 ? 'touchStart' : 'touchMove';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const step = async () => Number(await chart.inputValue());

  await touch(0, 0);
  await expect.poll(step).toBeGreaterThan(90);
  await touch(-140, 10);
  await expect.poll(step).toBeLessThan(50);
  const before = await step();
  await touch(5, -80);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
  expect(await step()).toBe(before);
});

test('Back, Forward and a reload keep an opened game, and the place in it', async ({ phone }) => {
  const page = await phone({ path: '#/review' });
  const recap = page.getByRole('heading', { name: 'Who hid what where' });
  const told = page.getByRole('main').getByRole('status');
  await open(page, VERSION_1);
  await item(page, 'Maria Antonietta XVI draws the FATTO! that Giulia hid')
    .getByRole('button')
    .click();
  await page.reload();
  await expect(told).toHaveText('Maria Antonietta XVI draws a FATTO!');
  await page.goBack();
  await expect(recap).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Open a saved game')).toBeVisible();
  await page.goForward();
  await expect(recap).toBeVisible();

  await button(page, 'Back').click();
  await open(page, 'no game');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('not a saved game');
  await button(page, 'Back to the last one').click();
  await expect(recap).toBeVisible();
});

test('a bad file gets its reason, and the next one still opens', async ({ phone }) => {
  const page = await phone({ path: '#/review' });
  const files: [string | Buffer, string][] = [
    [VERSION_1.slice(0, 5000), 'damaged or cut short'],
    ['', 'not a saved game'],
    [changed((game) => Object.assign(game, { version: 3, steps: 'new' })), 'newer FATTO!'],
    [VERSION_1.padEnd(4 * 2 ** 20 + 1), 'too large: a saved game is at most 4 MB'],
  ];
  for (const [content, reason] of files) {
    await open(page, content);
    await expect(page.getByRole('main').getByRole('alert')).toContainText(reason);
  }
  await expectSound(page);

  await open(
    page,
    changed((game) => (game.analysis = null)),
  );
  await button(page, 'Chances').click();
  await expect(page.getByText('There are no estimates')).toBeVisible();
  await button(page, 'Replay').click();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('main').getByRole('status')).toContainText('XVI wins!');
});

test('names stay text, and a cost within the noise is no mistake', async ({ phone }) => {
  const page = await phone({ path: '#/review', locale: 'it-IT' });
  const markup = '<img src=x onerror=alert(1)>';
  const file = changed(({ players, analysis }) => {
    Object.assign(players[3] ?? {}, { name: markup, avatar: 255 });
    Object.assign(players[0] ?? {}, { name: 'W'.repeat(400) });
    Object.assign(analysis?.choices[1]?.costliest ?? {}, { cost: 1, mistake: false });
  });
  await open(page, file);
  await expect(page.getByRole('heading', { name: `Vince ${markup}` })).toBeVisible();
  for (const tab of ['In breve', 'Mosse', 'Analisi']) {
    await button(page, tab).click();
    await expect(page.getByRole('main')).toContainText(markup);
    await expect(page.locator('img')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  }
  await expect(item(page, 'Luca')).toContainText('non è un errore');
  await expect(item(page, 'Luca')).not.toContainText('Errore');
});

test('the heaviest file allowed can still be stepped through', async ({ phone }) => {
  const page = await phone({ path: '#/review' });
  const file = changed((game) => {
    const round = [
      { type: 'drew_fatto', seat: 0 },
      { type: 'hid', seat: 0, depth: 1900 },
    ] as const;
    game.deal.deck = Array(1950).fill('fatto');
    game.steps = Array(19_999).fill({ events: [...round, ...round] });
    game.steps.push({ events: [{ type: 'won', seat: 1 }] });
    game.analysis = null;
  });
  await open(page, file);
  await expect(page.getByRole('listitem')).toHaveCount(60);
  await button(page, 'Replay').click();
  await page.keyboard.press('ArrowRight');
  await button(page, 'Show more').click();
  await expect(page.locator('ol > li')).toHaveCount(1950);
  await page.locator('input[type=range]').press('End');
  await expect(page.locator('main [role=status]')).toHaveText('Luca wins!');
});
