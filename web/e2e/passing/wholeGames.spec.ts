import type { Page } from '@playwright/test';
import type { Card } from '../../src/wire';
import { expect, test } from '../support';
import { finalPlaces } from '../support/finale';
import { action, playToTheEnd, tap, winner } from '../support/play';
import { button, openDoor } from '../support/screens';
import { fixChance, hurry, inWorkers, untilInstalled } from '../support/site';
import { deckOf } from '../table/decks';
import { expectNoLeaks, watchForLeaks } from './onlooker';
import { passAround, privateCards, sharePhone } from './sofa';

const NAMES = ['Sara', 'Luca', 'Bea', 'Nico', 'Ada', 'Gigi', 'Mara', 'Teo', 'Zoe'];
const TAKERS: Card[] = ['grazie', 'bianca', 'aiuto', 'stop', 'specchio'];
const PLAYS: Record<number, Card[]> = {
  2: [...TAKERS, 'previsione', 'bastarda', 'passa', 'impasta'],
  5: TAKERS,
  9: [],
};

async function deal(page: Page, names: string[]): Promise<void> {
  await openDoor(page, 'Play with friends', 'One phone');
  const fields = page.locator('input[data-player]');
  await fields.first().waitFor();
  for (const [index, name] of names.entries()) {
    if ((await fields.count()) <= index) await tap(action(page, 'add-player'));
    await fields.nth(index).fill(name);
  }
  if (names.length > 2) await page.getByRole('radio', { name: /^Quick/ }).check();
  await tap(action(page, 'start'));
}

for (const count of [2, 5, 9]) {
  test(`${count} play a whole game on one phone, offline, and no hand shows unasked`, async ({
    phone,
    site,
  }) => {
    const names = NAMES.slice(0, count);
    const page = await phone({ baseURL: site.url, path: null });
    const sightings = await watchForLeaks(page);
    inWorkers(page, fixChance);
    inWorkers(page, hurry);
    await page.goto('./');
    await untilInstalled(page);
    await site.stop();
    await page.reload();

    await deal(page, names);
    await passAround(page, { plays: PLAYS[count], brave: count > 2 });
    const name = names[Number(await winner(page).getAttribute('data-winner'))];
    await expect(winner(page)).toHaveText(`${name} wins!`);
    const places = await finalPlaces(page);
    await expect(places).toHaveCount(count);
    await expect(places.first()).toContainText(`${name}`);
    expectNoLeaks(sightings, [...names.keys()]);

    if (count === 2) {
      await tap(page.getByRole('link', { name: 'Review' }));
      await expect(button(page, 'Download this game')).toBeVisible();
      await page.getByLabel('Read as').selectOption(names[1] as string);
      await button(page, 'Replay').click();
      await expect(page.getByRole('heading', { level: 3 })).toHaveText([...names].reverse());
      await page.evaluate(() => history.go(-2));
    }
    await tap(button(page, 'Rematch'));
    await expect(action(page, 'uncover')).toBeVisible();
    await expect(privateCards(page)).toHaveCount(0);
  });
}

test('two on one phone play a whole game on a server, against a phone of its own and a bot', async ({
  room,
}) => {
  const { page, sightings } = await sharePhone(room, ['Sara', 'Luca']);
  const bea = await room.phone('Bea');
  await room.start({
    bots: ['easy'],
    first: 0,
    rules: {
      mode: 'cartine_only',
      deck: deckOf({ fatto: 3, cartina: 4, specchio: 22, grazie: 4 }),
    },
    options: { pace: 'fast' },
  });
  const style = { plays: TAKERS };
  await Promise.all([passAround(page, style), playToTheEnd([bea], style)]);
  const won = await winner(bea).getAttribute('data-winner');
  await expect(winner(page)).toHaveAttribute('data-winner', `${won}`);
  expectNoLeaks(sightings, [0, 1]);
});
