// Getting onto one phone. The game on it is tested in `passing/`.
import type { Page } from '@playwright/test';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { action } from './support/play';
import { button, codeOf, expectNames, openDoor, openMenu, roster, sheet } from './support/screens';
import { untilInstalled } from './support/site';
import { dealAgainstOneBot } from './support/solo';

const NAMES = ['Sara', 'Luca', 'Bea', 'Ugo', 'Nina', 'Teo', 'Gaia', 'Ivo', 'Zoe'];

const fields = (page: Page) => page.locator('input[data-player]');
const typed = (page: Page) =>
  fields(page).evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value));
const tile = (page: Page, name: string) =>
  roster(page).filter({ has: page.locator('bdi', { hasText: name }) });

async function typeNames(page: Page, names: string[]): Promise<void> {
  await openDoor(page, 'Play with friends', 'One phone');
  await fields(page).first().focus();
  for (const name of names) {
    await page.keyboard.insertText(name);
    await page.keyboard.press('Enter');
  }
}

async function expectDealt(page: Page, names: string[]): Promise<void> {
  await expect(action(page, 'uncover')).toBeVisible();
  const menu = await openMenu(page);
  await menu.getByText('Players', { exact: true }).click();
  await expectNames(menu, names);
}

async function addFriend(page: Page, name: string): Promise<void> {
  await button(page, 'Add a friend on this phone').click();
  await page.getByLabel('Their name').fill(name);
  await button(page, 'Give them a seat').click();
  await expect(tile(page, name).getByRole('img', { name: 'On this phone' })).toBeVisible();
}

test('offline, four names are dealt in, remembered, and outlast a game against bots', async ({
  phone,
  site,
}) => {
  const page = await phone({ baseURL: site.url });
  await untilInstalled(page);
  await site.stop();
  await page.reload();
  const four = NAMES.slice(0, 4);
  await typeNames(page, four);
  await button(page, 'Number of bots: one more').click();
  await expectAccessible(page);
  await action(page, 'start').click();
  await expectDealt(page, [...four, 'Bullone']);

  await page.goto('./#/');
  await dealAgainstOneBot(page);
  await page.goto('./#/phone');
  await expect.poll(() => typed(page)).toEqual(four);
  await page.goto('./');
  await openDoor(page, 'More', 'Your games');
  await page.getByRole('link', { name: four.join(', ') }).click();
  await expectDealt(page, [...four, 'Bullone']);
});

test('bad names are pointed at, and without the engine nine people share a room on the server', async ({
  phone,
  room,
}) => {
  const page = await phone({ webAssembly: false });
  await typeNames(page, ['Sara']);
  await action(page, 'start').click();
  await expect(fields(page).nth(1)).toHaveAccessibleDescription('It takes at least two names.');
  await fields(page).nth(1).fill('x'.repeat(33));
  await action(page, 'start').click();
  await expect(fields(page).nth(1)).toBeFocused();
  await expect(fields(page).nth(1)).toHaveAccessibleDescription(/1 to 32 characters/);

  for (const [place, name] of NAMES.entries()) {
    if (place > 1) await action(page, 'add-player').click();
    await fields(page).nth(place).fill(name);
  }
  await expect(action(page, 'add-player')).toBeDisabled();
  await expect(button(page, 'Number of bots: one more')).toBeDisabled();
  await expectNoSidewaysScroll(page);
  await page.getByRole('radio', { name: 'Quick' }).check();
  await button(page, 'Choose the rules first').click();
  await expectNames(page, NAMES);
  const onlooker = await room.at(codeOf(page)).connect();
  const { room: made } = await onlooker.until(({ room }) => room.rules.quick_deck);
  expect(new Set(made.players.map(({ avatar }) => avatar)).size).toBe(9);

  await page.reload();
  await action(page, 'start').click();
  await expectDealt(page, NAMES);
  expect(onlooker.state.room.one_phone).toBe(true);
});

test('friends join a phone in a mixed lobby, with their own choices, and leave with it', async ({
  room,
}) => {
  const host = await room.phone('Sara');
  const page = await room.phone('Luca');
  const told: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => told.push(`${payload}`)),
  );
  for (const name of ['Bea', 'Ugo', 'Nina']) await addFriend(page, name);
  await expect(host.getByRole('img', { name: 'On Luca’s phone' })).toHaveCount(4);
  await expectAccessible(page);

  await tile(page, 'Bea').click();
  await sheet(page, 'Bea').locator('summary').click();
  await sheet(page, 'Bea').getByRole('switch').first().check();
  await page.getByLabel('Name', { exact: true }).fill('Beatrice');
  await button(page, 'Save').click();
  await tile(page, 'Ugo').click();
  await button(page, 'Remove from the room').click();
  await expectNames(host, ['Sara', 'Luca', 'Beatrice', 'Nina']);

  told.length = 0;
  await page.reload();
  const ruledOut = () =>
    told
      .map((text) => JSON.parse(text))
      .filter(({ type, token }) => type === 'hello' && token)
      .map(({ prefs }) => prefs.no_physical);
  await expect.poll(() => ruledOut().sort()).toEqual([false, false, true]);

  // The phone's first seat goes, and the others stay.
  await tile(host, 'Luca').click();
  await button(host, 'Remove from the room').click();
  await expectNames(page, ['Sara', 'Beatrice', 'Nina']);
  await page.reload();
  await expect(page.getByRole('img', { name: 'On this phone' })).toHaveCount(2);

  await button(await openMenu(page), 'Leave the room').click();
  await button(sheet(page, 'Leave the room'), 'Leave the room').click();
  await expectNames(host, ['Sara']);
  await expect.poll(() => page.evaluate(() => localStorage.getItem('fatto.1.seats'))).toBe('[]');
});
