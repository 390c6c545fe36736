import type { Page } from '@playwright/test';
import type { PackCard } from '../../src/wire';
import { deal, passTheResult, stage } from '../challenges/duel';
import { expect, expectAccessible, test, type Room } from '../support';
import { action, tap } from '../support/play';
import { button } from '../support/screens';
import { expectNoLeaks } from './onlooker';
import { expectCovered, iAm, seeHands, sharePhone } from './sofa';

const note = (page: Page) => page.getByRole('note');

/** Deals a game whose only challenges are two cards with these parts. */
async function dealWith(room: Room, parts: Partial<PackCard>): Promise<void> {
  const card = (text: string): PackCard => ({ text, seconds: 30, min_players: 2, ...parts });
  const stored = await fetch(`http://127.0.0.1:${room.server.port}/api/rooms/${room.code}/pack`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${room.tokens[0]}`, 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Two', challenges: [card('Mime it.'), card('Draw it.')] }),
  });
  expect(stored.ok).toBe(true);
  await deal(room, { sort: 'table', pack_alone: true });
}

async function meetChallenge(page: Page, name: string): Promise<void> {
  await seeHands(page);
  await tap(iAm(page, name));
  await tap(action(page, 'draw'));
  await tap(action(page, 'challenge'));
}

test('the player reads the secret, and a judge the answer, who votes for all', async ({
  room,
  clock,
}) => {
  const { page, sightings } = await sharePhone(room, ['Sara', 'Luca', 'Bea']);
  await dealWith(room, { secret: 'A frog', answer: 'It must hop' });
  const watcher = await room.connect();
  await meetChallenge(page, 'Sara');
  await expect(note(page)).toHaveText(/A frog/);
  await expect(action(page, 'start-challenge')).toHaveCount(0);
  await expectAccessible(page);

  await page.reload();
  await expectCovered(page, 'Sara');
  await tap(iAm(page, 'Sara'));
  await tap(action(page, 'cover'));
  await tap(iAm(page, 'Luca'));
  await expect(note(page)).toHaveText(/It must hop/);
  await expectAccessible(page);

  // Another card has another secret.
  await tap(action(page, 'swap-challenge'));
  await tap(iAm(page, 'Sara'));
  await tap(action(page, 'cover'));
  await tap(iAm(page, 'Luca'));
  await tap(action(page, 'start-challenge'));
  await stage(page, 'countdown').waitFor();
  await clock.advance(3000);
  await tap(action(page, 'end-challenge'));
  await tap(button(page, 'The secret again'));
  await tap(iAm(page, 'Sara'));
  await expect(note(page)).toHaveText(/A frog/);
  await tap(action(page, 'cover'));
  await tap(iAm(page, 'Luca'));
  await tap(action(page, 'vote-failed'));
  const { challenge } = await watcher.until((state) => state.challenge?.stage === 'result');
  expect(challenge?.task).toMatchObject({ tally: { passed: 0, failed: 2 } });
  await passTheResult(clock, watcher);

  // Sara is out, and judges. Whoever passes takes the phone back to hide the FATTO!.
  await meetChallenge(page, 'Luca');
  await tap(action(page, 'cover'));
  await tap(iAm(page, 'Bea'));
  await tap(action(page, 'start-challenge'));
  await stage(page, 'countdown').waitFor();
  await clock.advance(33_000);
  await tap(action(page, 'vote-passed'));
  const second = await watcher.until((state) => state.challenge?.stage === 'result');
  expect(second.challenge?.task).toMatchObject({ judges: [0, 2], tally: { passed: 2, failed: 0 } });
  await passTheResult(clock, watcher);
  await expectCovered(page, 'Luca');
  await tap(iAm(page, 'Luca'));
  await tap(action(page, 'hide'));
  await expectCovered(page, 'Bea');
  expectNoLeaks(sightings, [0, 1, 2]);
});

test('a card with nothing to hide needs no hand-over, and a verdict can be changed', async ({
  room,
  clock,
}) => {
  const { page, sightings } = await sharePhone(room, ['Sara', 'Luca', 'Bea']);
  const nico = await room.puppet('Nico');
  await dealWith(room, {});
  await meetChallenge(page, 'Sara');
  await tap(action(page, 'start-challenge'));
  await stage(page, 'countdown').waitFor();
  await clock.advance(33_000);
  await tap(action(page, 'vote-failed'));
  await expect(page.getByRole('img', { name: 'has voted' })).toHaveCount(2);
  await tap(action(page, 'vote-passed'));
  await expect(action(page, 'vote-passed')).toHaveAttribute('aria-pressed', 'true');
  await nico.change({ type: 'vote', prompt: nico.state.prompt, passed: false });
  const { challenge } = await nico.until((state) => state.challenge?.stage === 'result');
  expect(challenge).toMatchObject({ passed: true, task: { tally: { passed: 2, failed: 1 } } });
  expectNoLeaks(sightings, [0]);
});
