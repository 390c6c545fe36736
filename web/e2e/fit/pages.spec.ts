// The pages around the table, in every language, on a small phone.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { seeHands } from '../passing/sofa';
import { expect, test } from '../support';
import { action, inHand, tap } from '../support/play';
import { button, openMenu } from '../support/screens';
import { fixChance, inWorkers } from '../support/site';
import { deckOf } from '../table/decks';
import { NAMES, Tour } from './tour';

test.use({ serve: { flags: ['--public-url', 'https://fatto.example/'] } });

const FIXTURES = join(import.meta.dirname, '../fixtures');
const topSheet = (page: Page) => page.locator('dialog[open]').last();

function unfold(page: Page): Promise<void> {
  return page.locator('details').evaluateAll((folds) => {
    for (const fold of folds) fold.setAttribute('open', '');
  });
}

/** Opens a sheet by its button, waits for `part` of it, measures it, does any `more`, and closes it. */
async function visit(tour: Tour, name: string | RegExp, part = 'h2', more?: () => Promise<void>) {
  const { page } = tour;
  const sheets = page.locator('dialog[open]');
  const before = await sheets.count();
  await button(before ? topSheet(page) : page, name)
    .first()
    .click();
  await sheets.nth(before).locator(part).first().waitFor();
  await unfold(page);
  await tour.look(`${name}`);
  await more?.();
  await button(topSheet(page), 'Close').first().click();
  await expect(sheets).toHaveCount(before);
}

test('home, its doors and the pages behind them', async ({ phone }) => {
  const page = await phone({ path: null });
  const tour = await Tour.of(page);
  // The day and chance choose the daily round and the card.
  await page.addInitScript(() => (Date.now = () => Date.parse('2027-09-29T12:00')));
  inWorkers(page, fixChance);
  const open = async (path: string, part: string) => {
    await page.goto(`./#/${path}`);
    await page.locator(part).first().waitFor();
    await unfold(page);
    await tour.look(path || 'home');
  };

  await open('', 'input');
  await visit(tour, 'Play with friends', 'input', async () => {
    await button(page, 'Use this screen as the table').click();
    await tour.look('as the table');
  });
  await visit(tour, 'Play alone', 'fieldset');
  await visit(tour, 'More');
  await open('rules', 'h3 small');
  await open('phone', 'input[data-player]');
  await open('daily', '[data-do=start-daily]');
  await tap(action(page, 'start-daily'));
  await page.locator('[data-kind]').waitFor();
  await tour.look('daily round');

  await open('cardboard', 'input[data-player]');
  await open('companion', 'details');
  await visit(tour, 'Your own challenges', 'textarea', async () => {
    await page.locator('textarea').fill('Truth,Dare\nWho snores?,Hum a tune\nWho lies?,Hop about');
    await button(page, 'Preview').click();
    await button(page, /^Dare/).waitFor();
    await tour.look('pack question');
    await button(page, /^Dare/).click();
    await button(page, 'Add to the deck').waitFor();
    await tour.look('pack editor');
    await button(page, /Hum a tune/).click();
    await tour.look('pack card');
  });
  await tap(button(page, 'Draw a challenge'));
  await page.locator('article').waitFor();
  await tour.look('companion card');

  await open('review', 'text=The file stays on this device');
  await page.locator('input[type=file]').setInputFiles(join(FIXTURES, 'saved-game-v1.json'));
  for (const tab of ['Recap', 'Replay', 'Chances']) {
    await button(page, tab).click();
    await expect(button(page, tab)).toHaveAttribute('aria-current', 'true');
    await tour.look(`review ${tab}`);
  }

  await page.evaluate(() => {
    const days = { '2027-09-29': { score: 31, passes: [true, true, false, true, false, false] } };
    const games = [{ id: 'SOLO.1', at: Date.now(), against: ['ciccio', 'nonna'], won: true }];
    localStorage['fatto.1.progress'] = JSON.stringify({
      version: 1,
      games,
      levels: { sums: 2 },
      days,
    });
  });
  await page.reload();
  await open('progress', 'h2');
  await open('daily', '[data-score]');
  await open('r/BCDFGH', 'main button');
  expect(tour.faults).toEqual([]);
});

test('joining, and a lobby of nine with its sheets', async ({ room, phone }) => {
  const page = await phone({ path: null });
  const tour = await Tour.of(page);
  const [own = '', ...others] = NAMES;
  const token = await room.join(own);
  await (await room.connect(token)).change({ type: 'add_bot', bot: 'random' });
  for (const name of others.slice(0, 6)) await room.join(name);

  await page.goto(`./#/r/${room.code}`);
  await page.getByText(/Sara/).waitFor();
  await tour.look('join');
  await visit(tour, 'I had a seat');

  await page.goto(`./#/r/${room.code}/${token}`);
  await action(page, 'start').waitFor();
  await visit(tour, 'Add a bot');
  await visit(tour, 'Add a friend on this phone', 'input');
  const guest = await room.join(others[7] ?? '');
  await page.getByText('9/9').waitFor();
  await unfold(page);
  await button(page, 'Your own challenges').waitFor();
  await tour.look('lobby');
  await visit(tour, 'Show the QR code larger');
  await visit(tour, 'Seat order');
  await visit(tour, /^Write a challenge/, 'textarea');
  await visit(tour, /Maria Concetta/);
  await visit(tour, /Sara/);
  for (const length of ['Quick', 'Just challenges', 'A night', 'No end']) {
    await page.locator('footer label', { hasText: length }).click();
    await tour.look(`lobby ${length}`);
  }
  await openMenu(page);
  await unfold(page);
  await tour.look('menu');
  await visit(tour, 'Move to another device');
  await visit(tour, 'Leave the room');

  await page.goto('./#/games');
  await page.getByRole('listitem').first().waitFor();
  await tour.look('games');
  await page.goto('./#/');
  await button(page, /^Back to room/).waitFor();
  await tour.look('home again');
  await page.evaluate(() => localStorage.clear());
  await page.goto(`./#/r/${room.code}/${guest}`);
  await page.getByText('The host chooses these.').waitFor();
  await tour.look('guest lobby');

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`./#/tv/${room.code}`);
  await page.getByText('Sara').waitFor();
  await tour.look('TV lobby');
  expect(tour.faults).toEqual([]);
});

test('a shared phone', async ({ room, phone }) => {
  const page = await phone({ path: null });
  const tour = await Tour.of(page);
  const [first = '', ...others] = NAMES.slice(0, 9);
  const token = await room.join(first);
  const friends = [];
  for (const name of others) {
    const seat = { name, beside: token };
    friends.push(
      (await room.server.post<{ token: string }>(`rooms/${room.code}/players`, seat)).token,
    );
  }
  await page.addInitScript((seat) => (localStorage['fatto.1.seats'] ??= JSON.stringify([seat])), {
    code: room.code,
    token,
    friends,
  });
  await room.setUp({
    first: 1,
    rules: { deck: deckOf({ fatto: 8, cartina: 9, passa: 50, impasta: 4, specchio: 9 }) },
  });
  await page.goto(`./#/r/${room.code}`);
  await page.getByText('9/9').waitFor();
  await tour.look('shared lobby');
  await tap(action(page, 'start'));
  await action(page, 'uncover').waitFor();
  await tour.look('first look');
  await tap(action(page, 'uncover'));
  await action(page, 'cover').waitFor();
  await tour.look('own hand');
  await tap(action(page, 'cover'));
  await seeHands(page);
  await tour.look('covered');
  await visit(tour, /See your cards/);
  await tap(action(page, 'uncover'));
  await tap(inHand(page, 'passa'));
  await tap(action(page, 'confirm'));
  await action(page, 'hold').first().waitFor();
  await page.locator('[data-act] .lane').waitFor();
  await tour.look('shared window');
  expect(tour.faults).toEqual([]);
});
