import type { Page } from '@playwright/test';
import type { Card } from '../../src/wire';
import { expect, expectAccessible, test } from '../support';
import { finalPlaces } from '../support/finale';
import {
  action,
  asking,
  inHand,
  playToTheEnd,
  playUntil,
  table,
  tap,
  winner,
} from '../support/play';
import { button } from '../support/screens';
import { deckOf } from './decks';

test('three browsers and a bot play a whole game, and a rematch', async ({ room }) => {
  test.slow();
  const pages = [await room.phone('Sara'), await room.phone('Luca'), await room.phone('Anna')];
  const [sara, luca] = pages as [Page, Page, Page];
  const witness = await room.connect();
  await room.start({
    bots: ['easy'],
    first: 0,
    rules: { deck: deckOf({ fatto: 3, cartina: 4, grazie: 10, stop: 8, specchio: 8 }) },
    options: { pace: 'fast', prompt_seconds: null, challenges: { place: 'room', sort: 'table' } },
  });
  const seen = witness.events;
  const answered = (card: Card) =>
    seen.some((event) => event.type === 'responded' && event.card === card && event.seat < 3);

  await tap(inHand(sara, 'grazie'));
  await expect(sara.locator('[data-target]')).toHaveCount(3);
  await playUntil(pages, () => answered('specchio'), { plays: ['specchio', 'grazie'] });
  await playUntil(pages, () => answered('stop'), { plays: ['stop', 'grazie'] });

  let choosing = sara;
  await playUntil(
    pages,
    async () => {
      const seat = witness.state.view?.phase === 'rescue' ? witness.state.view.turn : -1;
      choosing = pages[seat] ?? choosing;
      return pages[seat] !== undefined;
    },
    { waitsAt: 'rescue' },
  );
  await expect(asking(choosing, 'rescue')).toBeVisible();
  const prompt = await table(choosing).getAttribute('data-prompt');
  await choosing.reload();
  await expect(asking(choosing, 'rescue')).toHaveAttribute('data-prompt', `${prompt}`);
  await expect(action(choosing, 'challenge')).toHaveAccessibleDescription(/final|for good/);

  await playToTheEnd(pages, { brave: true });
  expect(seen).toContainEqual({ type: 'challenge_began', seat: pages.indexOf(choosing) });
  const { view, room: info } = await witness.until(({ view }) => view?.phase === 'over');
  for (const page of pages) {
    await expect(winner(page)).toHaveAttribute('data-winner', `${view?.winner}`);
  }
  const champion = (await finalPlaces(luca)).first();
  await expect(champion).toContainText(`${info.players[view?.winner ?? -1]?.name}`);
  await expect(luca.getByRole('link', { name: 'Review' })).toHaveAttribute(
    'href',
    `#/review/${room.code}`,
  );
  await expect(luca.getByText('Sara can start a rematch.')).toBeVisible();

  await room.setUp({ rules: { mode: 'cartine_only' } });
  await tap(sara.getByRole('button', { name: 'Rematch' }));
  for (const page of pages) await expect(inHand(page, 'cartina')).toBeVisible();
  await playToTheEnd(pages);
  const after = await witness.until(({ view, room }) => room.game === 2 && view?.phase === 'over');
  expect(after.room.players.reduce((sum, { wins }) => sum + wins, 0)).toBe(2);
});

// Every deal of this deck is the same, so it also runs on a release build, which takes no seed.
test('a whole game works by keyboard alone, and is read out @installed', async ({ room }) => {
  const page = await room.phone('Sara', { hasTouch: false });
  const luca = await room.puppet('Luca');
  luca.autoplay(({ legal }) => legal.at(legal[0]?.type === 'hide' ? -1 : 0));
  await room.start({
    first: 0,
    rules: { mode: 'cartine_only', deck: deckOf({ fatto: 1, cartina: 2, bianca: 14 }) },
    options: { prompt_seconds: null },
  });
  const focused = page.locator(':focus');
  const enter = async (name: string | RegExp) => {
    await expect(focused).toHaveAccessibleName(name);
    await expect(page.locator('[data-guarded]')).toHaveCount(0);
    await page.keyboard.press('Enter');
  };

  await expect(focused).toHaveAccessibleName('Draw');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowLeft');
  await expect(focused).toHaveAccessibleName(/^CARTINA/);
  await page.keyboard.press('ArrowRight');
  await enter(/^BIANCA, 7 copies/);
  await expect(focused).toHaveAccessibleName('Play one');
  await page.keyboard.press('Tab');
  await enter('Play three');
  await enter('Luca, 8 cards');
  await enter('CARTINA');
  const announced = page.getByRole('log');
  await expect(announced).toContainText('Luca gives CARTINA to you');

  await enter('Draw');
  await expect(page.locator('main [aria-live=assertive]')).toContainText('You drew a FATTO!');
  await enter('CARTINA');
  await expect(focused).toHaveAccessibleName('Where to hide the FATTO!');
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(focused).toHaveText('You win!');
  await expect(announced).toContainText('Luca is out');

  await page.keyboard.press('Tab');
  await enter('Rematch');
  await expect(focused).toHaveAccessibleName('Draw');
});

test('the guided hand teaches each move, then offers two gentle bots', async ({ room, clock }) => {
  const page = await room.phone('Sara');
  await room.setUp({ options: { pace: 'fast' } });
  (await room.connect(room.tokens[0])).send({ type: 'start_tutorial' });
  const coach = page.getByRole('status', { name: 'Coach' });
  const untilTold = (lesson: string) => clock.runUntil(expect(coach).toContainText(lesson));
  const play = async (card: Card) => {
    await tap(inHand(page, card));
    await tap(action(page, 'confirm'));
  };

  await untilTold('Every turn ends with a draw');
  await tap(inHand(page, 'cartina'));
  await expect(page.locator('#instruction')).toContainText('only when you draw a FATTO!');
  await tap(action(page, 'draw'));
  await untilTold('Tap PREVISIONE');
  await play('previsione');
  await untilTold('Play PASSA');
  const peek = page.getByRole('region', { name: 'What you know of the deck' });
  await expect(peek.getByRole('img').first()).toHaveAccessibleName(/^FATTO!/);
  await play('passa');
  await untilTold('with your STOP');
  await expect(page.getByText('You take the extra turns')).toBeVisible();
  await tap(action(page, 'stop'));
  await untilTold('Feeling lucky?');
  await tap(action(page, 'draw'));
  await untilTold('A CARTINA saves you');
  await tap(action(page, 'cartina'));
  await untilTold('Put it on top');
  await tap(action(page, 'hide'));
  await untilTold('Feeling lucky?');
  await tap(action(page, 'draw'));
  await untilTold('Take a challenge');
  await tap(action(page, 'challenge'));
  await tap(button(page, 'Ready!'));
  await untilTold('One slip and you’re out!');
  await expectAccessible(page);

  await tap(page.getByRole('button', { name: 'Play two gentle bots' }));
  await expect(page.locator('[data-seat]')).toHaveCount(2);
});
