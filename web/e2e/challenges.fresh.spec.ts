import type { DeckCard, ServerMessage } from '../src/wire';
import { deal, drawing } from './challenges/duel';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { button, makeRoom } from './support/screens';

test('a guest’s browser learns a room’s card, and brings it to the room that it hosts', async ({
  room,
  server,
}) => {
  await room.join('Ada');
  const page = await room.phone('Luca');
  const ada = await room.connect(room.tokens[0]);
  await deal(room, { sort: 'table' });
  ada.autoplay(drawing);
  await expect(page.locator('article')).toBeVisible();
  await ada.change({ type: 'end_game' });
  const { seen } = await ada.until((state) => Boolean(state.seen));
  await expect(page.locator('article')).toBeHidden();

  const told: (string | undefined)[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const message = JSON.parse(String(payload)) as ServerMessage;
      if (message.type === 'state') told.push(message.seen);
    }),
  );
  await page.goto(server.url);
  await makeRoom(page, 'Luca');
  await expect.poll(() => told).toEqual(['', seen]);
});

test('the companion veils a card, keeps its timer, and draws with the server gone', async ({
  phone,
  server,
}) => {
  const deck = (await (await fetch(`${server.url}api/deck`)).json()) as DeckCard[];
  const veiled = deck.find((card) => card.veiled && card.text.en.includes('{a}')) as DeckCard;
  const others = deck.filter((card) => card !== veiled).map(({ id }) => id.toString(16));
  const page = await phone({ path: null });
  await page.clock.install();
  await page.goto('./');
  await page.evaluate(
    (seen) => localStorage.setItem('fatto.1.seen', `"${seen}"`),
    others.join(' '),
  );
  await page.goto('./#/companion');
  await expect(page.getByText('Not seen yet: 1')).toBeVisible();
  await button(page, 'Draw a challenge').click();
  const text = page.locator('article > p').first();
  await expect(text).toContainText('…');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await button(page, 'Start 3-2-1').click();
  await page.clock.fastForward(8_000);
  await expect(text).not.toContainText('…');
  const prompt = await text.textContent();

  await page.context().route('**/api/**', (route) => route.abort());
  await page.reload();
  await expect(text).toHaveText(prompt as string);
  await expect(button(page, 'Stop')).toBeVisible();
  expect(Number(await page.getByRole('timer').textContent())).toBeLessThanOrEqual(
    veiled.seconds - 5,
  );
  await button(page, 'Draw a challenge').click();
  await expect(page.locator('article h3')).not.toHaveText(veiled.title.en);
  await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0);
});
