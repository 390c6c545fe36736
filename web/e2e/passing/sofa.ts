// Friends around one phone, who know only the names that outside programs are promised.
import { expect, type Locator, type Page } from '@playwright/test';
import type { SeatGrant } from '../../src/wire';
import type { Room } from '../support';
import { clockOf } from '../support/clock';
import type { PhoneOptions } from '../support/phone';
import { action, answer, tap, tapWhileOffered, winner, type Style } from '../support/play';
import { watchForLeaks } from './onlooker';

export const iAm = (page: Page, name: string): Locator =>
  action(page, 'uncover').filter({ hasText: name });
export const nameInWindow = (page: Page, name: string): Locator =>
  action(page, 'hold').filter({ hasText: name });
export const privateCards = (page: Page): Locator => page.locator('[data-card]');
export const news = (page: Page): Locator => page.locator('[data-news]');

/** Seats `names` in a server's room on one new phone, which is watched for leaks. */
export async function sharePhone(room: Room, names: string[], options?: PhoneOptions) {
  const [first = '', ...others] = names;
  const token = await room.join(first);
  const friends: string[] = [];
  for (const name of others) {
    const path = `rooms/${room.code}/players`;
    friends.push(
      (await room.server.post<SeatGrant>(path, { name, beside: token })).token as string,
    );
  }
  const page = await room.openPhone({ ...options, path: null });
  const sightings = await watchForLeaks(page);
  await page.addInitScript((seat) => (localStorage['fatto.1.seats'] ??= JSON.stringify([seat])), {
    code: room.code,
    token,
    friends,
  });
  await page.goto(`./#/r/${room.code}`);
  await page.locator('[data-online=true]').waitFor({ state: 'attached' });
  return { page, sightings };
}

/** Passes a new game's phone round, until everyone but whoever starts has seen their hand. */
export async function seeHands(page: Page): Promise<void> {
  const line = page.locator('[data-line]', { hasText: 'before the game starts' });
  await action(page, 'uncover').waitFor();
  while (await line.isVisible()) {
    await tap(action(page, 'uncover'));
    await tap(action(page, 'cover'));
    await action(page, 'look').waitFor();
  }
}

/** Takes the phone out of turn. */
export async function lookAs(page: Page, name: string): Promise<void> {
  await tap(action(page, 'look'));
  await tap(iAm(page, name).and(page.locator('dialog *')));
}

export async function expectCovered(page: Page, wanted: string): Promise<void> {
  await expect(iAm(page, wanted)).toBeVisible();
  await expect(privateCards(page)).toHaveCount(0);
}

/** Plays to the end, or `until` something shows. Every third window, someone taps their name. Every judge is harsh. */
export async function passAround(page: Page, style: Style, until = winner(page)): Promise<void> {
  const clock = clockOf(page);
  let windows = 0;
  while (!(await until.isVisible())) {
    const { ask, offered } = await page.evaluate(() => ({
      ask: document.querySelector<HTMLElement>('[data-ask]')?.dataset.ask,
      offered: Array.from(
        document.querySelectorAll<HTMLElement>('[data-do]:enabled'),
        ({ dataset }) => dataset.do,
      ),
    }));
    const wishes = ['uncover', 'start-challenge', 'end-challenge', 'vote-failed'];
    if (offered.includes('hold')) wishes.push(windows++ % 3 === 0 ? 'hold' : 'allow');
    if (ask === 'nothing' && !offered.includes('vote-passed')) wishes.push('cover');
    const wish = wishes.find((name) => offered.includes(name));
    const control = wish && action(page, wish).and(page.locator(':enabled')).first();
    if (control) await clock.waitFor(tapWhileOffered(control));
    else if (ask === 'nothing' || !ask) await clock.tick();
    else await answer(page, style);
  }
}
