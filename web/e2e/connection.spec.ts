import type { Page, WebSocketRoute } from '@playwright/test';
import { BOX } from '../src/box';
import { PROTOCOL } from '../src/limits';
import { expect, expectNoSidewaysScroll, test } from './support';
import { action, inHand, table, tap } from './support/play';
import {
  button,
  expectNames,
  expectOnline,
  openMenu,
  roster,
  sheet,
  toast,
} from './support/screens';

const YOUR_MOVE = 'Your move! · FATTO!';
const NO_CARDS = Object.fromEntries(Object.keys(BOX).map((card) => [card, 0]));
const ONLY_BIANCHE = { ...NO_CARDS, fatto: 2, cartina: 2, bianca: 20 };

async function leave(page: Page): Promise<void> {
  await button(await openMenu(page), 'Leave the room').click();
  await button(sheet(page, 'Leave the room'), 'Leave the room').click();
}

/** The page's sockets from its next load on. A muted one stays open and carries nothing. */
async function tapSockets(page: Page) {
  const lines: { socket: WebSocketRoute; muted: boolean }[] = [];
  await page.routeWebSocket(/socket$/, (socket) => {
    const line = { socket, muted: false };
    const server = socket.connectToServer();
    socket.onMessage((message) => line.muted || server.send(message));
    server.onMessage((message) => line.muted || socket.send(message));
    socket.onClose(() => line.muted || server.close());
    lines.push(line);
  });
  return lines;
}

test('a dropped socket, and one that only looks alive, resume without a tap', async ({ room }) => {
  const sara = await room.phone('Sara');
  const lines = await tapSockets(sara);
  await sara.reload();
  await expectNames(sara, ['Sara']);

  await lines.at(-1)?.socket.close();
  await room.puppet('Luca');
  await expectNames(sara, ['Sara', 'Luca']);

  // The phone sleeps through the deal, and neither end sees its socket close.
  for (const line of lines) line.muted = true;
  await room.start({ first: 0 });
  await sara.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
  await expect(sara).toHaveTitle(YOUR_MOVE);
});

test('on a slow line and a narrow phone, quick taps all count and a double tap acts once', async ({
  room,
}) => {
  const sara = await room.phone('Francesca', {
    viewport: { width: 320, height: 568 },
    fullGuards: true,
  });
  const luca = await room.puppet('Luca');
  const sent: string[] = [];
  await sara.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => setTimeout(() => socket.send(message), 300));
    socket.onMessage((message) => {
      sent.push(JSON.parse(String(message)).type);
      server.send(message);
    });
  });
  await sara.reload();

  const cut = (name: HTMLElement) => name.scrollWidth - name.clientWidth;
  expect(await roster(sara).getByText('Francesca').evaluate(cut)).toBe(0);
  await sara.getByText('Cards in the deck').click();
  await button(sara, 'BIANCA: one more').click({ clickCount: 8 });
  await luca.until(({ room }) => room.rules.deck.bianca === 17);
  await expectNoSidewaysScroll(sara);
  for (const name of await sara.locator('[role=group]:has(output) b').all()) {
    const fits = (node: HTMLElement) =>
      node.scrollWidth <= node.clientWidth && node.offsetHeight < 30;
    expect(await name.evaluate(fits), await name.innerText()).toBe(true);
  }

  await button(sara, 'CARTINA: one fewer').click({ clickCount: 5 });
  await expect(toast(sara, 'CARTINA')).toBeVisible();
  await expect(sara.getByRole('group', { name: 'CARTINA', exact: true })).toContainText('2');
  await sara.getByRole('radio', { name: 'CARTINA' }).check();
  await luca.until(({ room }) => room.rules.mode === 'cartine_only');

  await room.setUp({ first: 0, rules: { deck: ONLY_BIANCHE } });
  await button(sara, 'Start the game').dblclick({ delay: 50 });
  await tap(inHand(sara, 'bianca').first());
  await action(sara, 'three').dblclick({ delay: 50 });
  await expect(table(sara)).toHaveAttribute('data-ask', /target|name/);
  expect(sent.filter((type) => ['start', 'move'].includes(type))).toEqual(['start']);
});

test('a seat outlives the server, also one started on the wrong database', async ({
  room,
  server,
}) => {
  const sara = await room.phone('Sara');
  await room.start({ bots: ['easy'], first: 0 });
  await expect(sara).toHaveTitle(YOUR_MOVE);

  await server.kill();
  const banner = sara.getByText('Reconnecting…');
  await expect(banner).toBeVisible();
  await button(await openMenu(sara), 'Pause').click();
  await expect(toast(sara, 'Can’t reach the server')).toBeVisible();
  await server.revive();
  await sara.evaluate(() => dispatchEvent(new Event('online')));
  await expect(banner).toBeHidden();
  await expect(sara).toHaveTitle(YOUR_MOVE);

  await server.kill();
  await server.revive('another.db');
  await expect(sara.getByRole('heading', { name: /no room with this code/ })).toBeVisible();
  await button(sara, 'Home').click();
  await expect(button(sara, 'Play with friends')).toBeVisible();
  await expect(button(sara, /Back to room/)).toBeHidden();

  await server.kill();
  await server.revive();
  await sara.reload();
  await button(sara, /Back to room/).click();
  await expect(sara).toHaveTitle(YOUR_MOVE);
});

test('leaving while offline reaches the room later, and coming back undoes leaving', async ({
  room,
  server,
}) => {
  await room.join('Sara');
  const [luca, bea] = [await room.phone('Luca'), await room.phone('Bea')];
  await server.kill();
  await expectOnline(bea, false);
  await leave(bea);
  await expect(toast(bea, 'The room will hear that you left')).toBeVisible();
  await bea.goto('about:blank');
  await server.revive();
  await bea.goto(server.url);
  await expectNames(luca, ['Sara', 'Luca']);

  const sara = await room.connect(room.tokens[0]);
  await room.start({ first: 0 });
  await expect(table(luca)).toBeVisible();
  await leave(luca);
  await sara.until(({ room }) => room.players[1]?.gone);
  await button(luca, /Back to room/).click();
  await sara.until(({ room }) => !room.players[1]?.gone);
  await sara.change({ type: 'end_game' });
  await room.start({ first: 1 });
  await expect(luca).toHaveTitle(YOUR_MOVE);
});

test('Back closes one sheet at a time, and only then leaves the room', async ({ room }) => {
  const sara = await room.phone('Sara');
  await sara.goto('./#/');
  await button(sara, /Back to room/).click();
  await room.start({ bots: ['easy'], first: 0 });
  await expect(sara).toHaveTitle(YOUR_MOVE);
  await button(await openMenu(sara), 'Invite').click();
  for (const left of [1, 0]) {
    await sara.goBack();
    await expect(sara.locator('dialog')).toHaveCount(left);
  }
  await tap(action(sara, 'draw'));

  // A sheet that was closed by hand costs no second Back.
  await button(await openMenu(sara), 'Close').click();
  await sara.goBack();
  await expect(button(sara, /Back to room/)).toBeVisible();
});

test('a room keeps the screen awake, and tells the server what a player chose', async ({
  room,
}) => {
  const sara = await room.phone('Sara');
  await sara.addInitScript(() => {
    const mark = (awake: boolean) => (document.body.dataset.awake = String(awake));
    const request = async () => mark(true) && { release: async () => mark(false) };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const sent: unknown[] = [];
  sara.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(String(payload)))),
  );
  const prefs = expect.objectContaining({ no_speech: true, language: 'en' });
  await sara.reload();
  await expect(sara.locator('body')).toHaveAttribute('data-awake', 'true');

  const menu = await openMenu(sara);
  await menu.locator('summary', { hasText: 'Challenges to spare me' }).click();
  await menu.getByRole('switch', { name: 'Those that need speaking' }).check();
  await expect.poll(() => sent).toContainEqual({ type: 'profile', prefs });
  await sara.reload();
  await expect
    .poll(() => sent)
    .toContainEqual({
      type: 'hello',
      token: room.tokens[0],
      prefs,
      lean: true,
      protocol: PROTOCOL,
    });

  await sara.goto('./#/');
  await expect(sara.locator('body')).toHaveAttribute('data-awake', 'false');
});
