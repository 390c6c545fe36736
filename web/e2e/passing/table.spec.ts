import type { Page } from '@playwright/test';
import type { Card } from '../../src/wire';
import { expect, expectAccessible, test, type Room } from '../support';
import { action, asking, inHand, tap, untilUnguarded } from '../support/play';
import { button, openMenu, sheet } from '../support/screens';
import { deckOf } from '../table/decks';
import { expectNoLeaks } from './onlooker';
import {
  expectCovered,
  iAm,
  lookAs,
  nameInWindow,
  news,
  privateCards,
  seeHands,
  sharePhone,
} from './sofa';

/** With this seed everyone holds each of `cards`, and the first draws are safe. */
function deal(room: Room, ...cards: Card[]): Promise<void> {
  const deck = deckOf({ fatto: 4, cartina: 6, ...Object.fromEntries(cards.map((c) => [c, 40])) });
  return room.start({ first: 0, rules: { deck } });
}

async function playOn(page: Page, card: Card, target: number): Promise<void> {
  await tap(inHand(page, card));
  if (card === 'bianca') await tap(action(page, 'one'));
  await tap(page.locator(`[data-target="${target}"]`));
}

test('a turn is one hand-over, and the hand is covered whenever the phone may change hands', async ({
  room,
}) => {
  const { page, sightings } = await sharePhone(room, ['Sara', 'Luca'], { fullGuards: true });
  await deal(room, 'previsione');
  await expectCovered(page, 'Luca');
  await seeHands(page);
  await expectCovered(page, 'Sara');
  await expectAccessible(page);

  await tap(iAm(page, 'Sara'));
  await asking(page, 'turn').waitFor();
  for (const leave of [
    "document.dispatchEvent(new Event('visibilitychange'))",
    "dispatchEvent(new Event('blur'))",
  ]) {
    await page.evaluate(leave);
    await expectCovered(page, 'Sara');
    await tap(iAm(page, 'Sara'));
    await asking(page, 'turn').waitFor();
  }

  // The peek waits until the window has closed, and Sara has the phone again.
  await tap(inHand(page, 'previsione'));
  await tap(action(page, 'confirm'));
  await expect(nameInWindow(page, 'Luca')).toBeVisible();
  await tap(action(page, 'allow'));
  await tap(iAm(page, 'Sara'));
  const peek = page.getByRole('region', { name: 'What you know of the deck' });
  const top = await peek.locator('[data-card]').first().getAttribute('data-card');
  await tap(action(page, 'draw'));
  await expect(news(page)).toContainText(`You drew ${top?.toUpperCase()}`);
  await expectAccessible(page);

  // A thumb that drums on, at the same spot or on the button that comes next.
  await untilUnguarded(action(page, 'cover'));
  await expect(action(page, 'cover')).toHaveText('Pass to Luca');
  const passing = await action(page, 'cover').boundingBox();
  await page.evaluate(async () => {
    const find = (name: string) => document.querySelector<HTMLElement>(`[data-do=${name}]`);
    find('cover')?.click();
    while (!find('uncover')) await new Promise((resolve) => setTimeout(resolve));
    find('uncover')?.click();
  });
  await untilUnguarded(iAm(page, 'Luca'));
  await expectCovered(page, 'Luca');
  const taking = await iAm(page, 'Luca').boundingBox();
  expect(taking && taking.y + taking.height).toBeLessThan(passing?.y ?? 0);
  expectNoLeaks(sightings, [0, 1]);
});

test('a window is one public question, and a theft is told to both its players', async ({
  room,
  clock,
}) => {
  const { page, sightings } = await sharePhone(room, ['Sara', 'Luca', 'Bea']);
  await deal(room, 'grazie', 'stop');
  const watcher = await room.connect();
  await seeHands(page);
  await tap(iAm(page, 'Sara'));
  await playOn(page, 'grazie', 1);
  await expect(page.locator('[data-line]')).toHaveText(
    'Sara plays GRAZIE on Luca. Does anyone answer?',
  );
  await expect(action(page, 'hold')).toHaveText([/Luca/, /Bea/]);
  await expectAccessible(page);

  // Bea looks for as long as she likes, and backs out.
  await tap(nameInWindow(page, 'Bea'));
  await watcher.until(({ held_by }) => held_by === 2);
  await clock.advance(600_000);
  await tap(action(page, 'allow'));
  await expect(nameInWindow(page, 'Bea')).toBeDisabled();
  await expect(privateCards(page)).toHaveCount(0);

  await tap(nameInWindow(page, 'Luca'));
  await tap(action(page, 'stop'));
  await tap(nameInWindow(page, 'Sara'));
  await tap(action(page, 'stop'));
  await expect(action(page, 'hold')).toHaveText([/Luca/, /Bea/]);
  await clock.advance(10_000);
  await expectCovered(page, 'Sara');

  await page.reload();
  await tap(iAm(page, 'Sara'));
  await expect(news(page)).toHaveText(/You stole \w+ from Luca/);
  const card = /stole (\w+)/.exec(await news(page).innerText())?.[1];
  await tap(action(page, 'cover'));
  await lookAs(page, 'Bea');
  await expect(action(page, 'cover')).toHaveText('Pass to Sara');
  await expect(news(page)).toHaveCount(0);
  await tap(action(page, 'cover'));
  await lookAs(page, 'Luca');
  await expect(news(page)).toContainText(`Sara stole your ${card}`);
  expectNoLeaks(sightings, [0, 1, 2]);
});

test('a shared phone plays beside one of its own, and cannot stall it', async ({ room, clock }) => {
  const { page, sightings } = await sharePhone(room, ['Sara', 'Luca']);
  const bea = await room.phone('Bea');
  await deal(room, 'bianca');
  const watcher = await room.connect();

  // Luca stops the clock and dozes off. Then he gives Sara a card.
  await tap(iAm(page, 'Sara'));
  await playOn(page, 'bianca', 1);
  await clock.advance(2_500);
  await tap(nameInWindow(page, 'Luca'));
  await watcher.until(({ held_by }) => held_by === 1);
  await expect(page.getByRole('timer')).toHaveText('10');
  await clock.advance(10_000);
  await asking(page, 'give').waitFor();
  await tap(inHand(page, 'cartina'));
  await tap(action(page, 'confirm'));
  await tap(iAm(page, 'Sara'));
  await expect(news(page)).toHaveText('Luca gave you CARTINA');
  await tap(action(page, 'draw'));
  await tap(action(page, 'cover'));

  // He misses his turn, and is told all of it when he is back.
  await expectCovered(page, 'Luca');
  await clock.advance(75_000);
  await asking(bea, 'turn').waitFor();
  await lookAs(page, 'Luca');
  await expect(page.getByRole('alert').filter({ hasText: 'Time ran out' })).toBeVisible();
  await expect(news(page)).toHaveText(['You gave CARTINA to Sara', /You drew/]);

  // Bea's card takes the phone from him, since Sara may want to answer it.
  await playOn(bea, 'bianca', 0);
  await expect(action(page, 'hold')).toHaveText([/Sara/, /Luca/]);

  // The host's powers are the phone's.
  await button(await openMenu(page), 'Pause').click();
  await asking(bea, 'paused').waitFor();
  await tap(button(page, 'End game'));
  await tap(button(sheet(page, 'End the game?'), 'End the game'));
  await watcher.until(({ view }) => view === null);
  expectNoLeaks(sightings, [0, 1]);
});

test('on one phone everyone sees their hand before a bot starts', async ({ room, clock }) => {
  const { page } = await sharePhone(room, ['Sara', 'Luca']);
  const host = await room.connect(room.tokens[0]);
  host.send({ type: 'add_bot' });
  await host.until(({ room }) => room.players.length === 3);
  await room.start({ first: 2 });
  const watcher = await room.connect();
  for (const name of ['Sara', 'Luca']) {
    await tap(iAm(page, name));
    await expect(inHand(page, 'cartina')).toBeVisible();
    await clock.advance(60_000);
    await expect(page.getByText(/Cover your cards, (then|and the game starts)/)).toBeVisible();
    await tap(action(page, 'cover'));
  }
  await clock.runUntil(watcher.until(({ events }) => events.length > 0));
});
