// What goes wrong at a real party: eager thumbs, wrong clocks, reloads and people who wander off.
import type { Page } from '@playwright/test';
import type { BotLevel, Card, Move, State } from '../../src/wire';
import { expect, test, type Room } from '../support';
import { action, asking, inHand, playUntil, tap, untilUnguarded, winner } from '../support/play';
import { deckOf } from './decks';
import { SCENES, stageScenes } from './scenes';

const allow = ({ legal }: State): Move | undefined => legal.find(({ type }) => type === 'allow');
const line = (page: Page) => page.locator('#instruction');

/** Deals a game in which every ordinary card is `card`. */
function dealOnly(room: Room, card: Card, first: number, seconds: number | null = null) {
  const deck = deckOf({ fatto: 3, cartina: 4, [card]: 40 });
  return room.start({ first, rules: { deck }, options: { prompt_seconds: seconds } });
}

test('a double tap draws once, also after the prompt for the second owed turn has come', async ({
  room,
}) => {
  const page = await room.phone('Sara', { fullGuards: true });
  const luca = await room.puppet('Luca');
  await dealOnly(room, 'bastarda', 1);
  await luca.until(({ legal }) => legal.length > 0);
  (await room.connect(room.tokens[0])).autoplay(allow);
  luca.move({ type: 'play', card: 'bastarda' });
  await expect(line(page)).toContainText('You owe 2 turns');
  await untilUnguarded(action(page, 'draw'));

  // The taps come from inside the page, so that a busy machine cannot space them out.
  await page.evaluate(async () => {
    const main = document.querySelector('main') as HTMLElement;
    const press = (selector: string) => main.querySelector<HTMLElement>(selector)?.click();
    const nextPrompt = new Promise((resolve) =>
      new MutationObserver(resolve).observe(main, { attributeFilter: ['data-prompt'] }),
    );
    press('[data-do=draw]');
    press('[data-do=draw]');
    await nextPrompt;
    press('[data-do=draw]');
    press('[data-anchor=deck] button');
  });

  // A reaction travels behind whatever those taps sent.
  await page.getByRole('button', { name: 'React' }).click();
  await page.getByRole('button', { name: 'Laugh' }).click();
  await expect(page.getByRole('log')).toContainText('Sara: Laugh');
  await expect(line(page)).toHaveText('Your turn: play cards if you like, then draw.');
  const { view } = await luca.until(({ view }) => view?.owed === 1 && view.turn === 0);
  expect(view?.hand_sizes).toEqual([9, 7]);
  await expect(page.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
});

test('a stolen card is seen by the two players, and the others see that one moved', async ({
  room,
}) => {
  const moving = { reducedMotion: 'no-preference' } as const;
  const thief = await room.phone('Sara', moving);
  const victim = await room.phone('Luca');
  const tv = await room.tv(moving);
  (await room.connect(room.tokens[1])).autoplay(allow);
  await dealOnly(room, 'grazie', 0);
  for (const page of [thief, victim, tv]) {
    await page.locator('[data-effects]').evaluate((layer) => {
      const flights: string[] = [];
      const note = () =>
        flights.push(...[...layer.children].map((node) => `${node.getAttribute('data-flight')}`));
      new MutationObserver(note).observe(layer, { childList: true });
      Object.assign(window, { flights });
    });
  }

  await tap(inHand(thief, 'grazie'));
  await tap(thief.locator('[data-target="1"]'));
  const caption = (page: Page) => page.locator('[data-anchor=stage]');
  await expect(caption(thief)).toContainText('You steal GRAZIE from Luca');
  await expect(caption(victim)).toContainText('Sara steals GRAZIE from you');
  await expect(tv.getByRole('log')).toContainText('Sara steals a card from Luca');
  await expect.poll(() => thief.evaluate('flights')).toEqual(['grazie']);
  await expect.poll(() => tv.evaluate('flights')).toEqual(['back']);
  // His phone asks for reduced motion.
  expect(await victim.evaluate('flights')).toEqual([]);
  await expect(tv.locator('[data-card]')).toHaveCount(0);
  await expect(tv.getByText(room.code)).toBeVisible();
});

test('a peek and its countdown come back after a reload, on a phone with a wrong clock', async ({
  room,
  clock,
}) => {
  const page = await room.phone('Sara');
  const luca = await room.puppet('Luca');
  luca.autoplay(allow);
  await dealOnly(room, 'previsione', 0, 90);
  await tap(inHand(page, 'previsione'));
  await tap(action(page, 'confirm'));
  const peeked = page
    .getByRole('region', { name: 'What you know of the deck' })
    .getByRole('listitem');
  await expect(peeked).toHaveCount(3);
  const cards = () => peeked.evaluateAll((items) => items.map((item) => item.dataset.card));
  const before = await cards();

  await clock.advance(20_000);
  await page.addInitScript(() => {
    const hoursAhead = Date.now() + 5 * 3_600_000;
    Date.now = () => hoursAhead;
  });
  await page.reload();
  await expect.poll(cards).toEqual(before);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await clock.advance(62_000);
  await expect(page.getByRole('timer')).toHaveText('8');

  await tap(action(page, 'draw'));
  await page.getByRole('button', { name: /^What you know/ }).click();
  await expect(peeked).toHaveCount(2);
});

test('the host resumes and moves for someone away, and a latecomer is told to wait', async ({
  room,
  clock,
}) => {
  const host = await room.phone('Sara');
  await room.join('Luca');
  await dealOnly(room, 'impasta', 1);
  const hostSocket = await room.connect(room.tokens[0]);
  await hostSocket.change({ type: 'pause', paused: true });
  await expect(line(host)).toHaveText('The game is paused until you resume it.');
  await tap(host.getByRole('button', { name: 'Resume' }));
  hostSocket.autoplay(allow);
  await expect(host.locator('[data-seat="1"]')).toHaveAccessibleName(/Offline/);
  const moveFor = host.getByRole('button', { name: 'Have a bot move for Luca' });
  await clock.runUntil(moveFor.waitFor());
  await tap(moveFor);
  await expect(host.getByRole('log')).toContainText(/Luca (draws|plays)/);

  const late = await room.phone('Anna');
  await expect(late.getByText('You get a seat in the next game.')).toBeVisible();
  await expect(host.getByRole('button', { name: '1 waiting for the next game' })).toBeVisible();
});

test('a bot minds the seat until one tap takes it back', async ({ room }) => {
  await room.puppet('Luca');
  const token = await room.join('Sara');
  await dealOnly(room, 'impasta', 0);
  (await room.connect(token)).send({ type: 'leave' });
  const witness = await room.connect();
  await witness.until(({ room }) => room.players[1]?.autopilot);
  const page = await room.openPhone({ path: `#/r/${room.code}/${token}` });
  await tap(page.getByRole('button', { name: 'Take back my seat' }));
  await witness.until(({ room }) => room.players[1]?.autopilot === false);
  await expect(line(page)).toHaveText('Luca is playing…');
});

test('a lone player who is out skips to the result', async ({ room }) => {
  const page = await room.phone('Sara');
  await room.start({
    // With so many, the game goes on long after she is out.
    bots: Array<BotLevel>(8).fill('easy'),
    first: 0,
    rules: { mode: 'challenges_only', deck: deckOf({ fatto: 4, specchio: 23 }) },
    options: { pace: 'fast', challenges: { left_out: ['clock', 'cups', 'sequence', 'spell'] } },
  });
  const skip = page.getByRole('button', { name: 'Skip to the result' });
  await playUntil([page], () => skip.isVisible());
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  await tap(skip);
  await expect(winner(page)).toBeVisible();
});

test('a long press explains a card, and a peek gives way to a response window', async ({
  phone,
}) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, '#/r/ABCD/token');
  await show(SCENES.peek);
  await expect(page.getByRole('region', { name: 'What you know of the deck' })).toBeVisible();
  await inHand(page, 'bianca').hover();
  await expect(page.getByRole('tooltip')).toContainText('Play three together');
  await page.mouse.down();
  await expect(page.getByRole('dialog', { name: 'BIANCA' })).toContainText('Play three together');
  await page.mouse.up();
  await page.keyboard.press('Escape');
  await show(SCENES.deepChain);
  await expect(asking(page, 'respond')).toContainText('You ask WWW');
  await expect(page.getByRole('list', { name: 'Cards being answered' })).toBeAttached();
});
