import type { Page, WebSocketRoute } from '@playwright/test';
import { expect, test } from './support';
import { PLAIN_HOST } from './support/programs';
import { button, expectNames, expectOnline, openMenu, qrCode } from './support/screens';

const YOUR_MOVE = 'Your move! · FATTO!';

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

test('changes made faster than the server answers are all kept', async ({ room }) => {
  const sara = await room.phone('Sara');
  const held: (() => void)[] = [];
  let slow = false;
  await sara.routeWebSocket(/socket$/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      if (slow && String(message).includes('"state"')) held.push(() => socket.send(message));
      else socket.send(message);
    }),
  );
  await sara.reload();
  await expectOnline(sara);
  const onlooker = await room.connect();

  slow = true;
  await sara.getByRole('radio', { name: 'Challenges', exact: true }).click();
  await sara.getByRole('switch', { name: 'Quick deck' }).click();
  await expect.poll(() => held.length).toBeGreaterThan(1);
  held.slice(0, -1).forEach((release) => release());
  await sara.getByRole('radio', { name: 'Video call' }).click();
  const { room: agreed } = await onlooker.until(
    ({ room }) => room.options.challenges.place === 'video',
  );
  expect(agreed.rules).toMatchObject({ mode: 'challenges_only', quick_deck: true });
});

test('a game outlives the server, and a room that is gone says so', async ({ room, server }) => {
  const sara = await room.phone('Sara');
  await room.start({ bots: ['easy'], first: 0 });
  await expect(sara).toHaveTitle(YOUR_MOVE);

  await server.kill();
  const banner = sara.getByText('Reconnecting…');
  await expect(banner).toBeVisible();
  await button(await openMenu(sara), 'Pause').click();
  await expect(sara.getByRole('alert')).toContainText('Can’t reach the server');
  await server.revive();
  await sara.evaluate(() => dispatchEvent(new Event('online')));
  await expect(banner).toBeHidden();
  await expect(sara).toHaveTitle(YOUR_MOVE);

  await server.kill();
  await server.revive('another.db');
  await expect(sara.getByRole('heading', { name: /no room with this code/ })).toBeVisible();
  await button(sara, 'Home').click();
  await expect(button(sara, 'Make a room')).toBeVisible();
  await expect(button(sara, /Back to room/)).toBeHidden();
});

test('a seat moves to another device by a link that no server sees', async ({
  room,
  phone,
  server,
}) => {
  const baseURL = server.url.replace('127.0.0.1', PLAIN_HOST);
  const old = await room.phone('Sara', { baseURL });
  const token = room.tokens[0] as string;
  await room.start({ bots: ['easy'], first: 0 });
  await button(await openMenu(old), 'Move to another device').click();
  const link = await qrCode(old.getByRole('dialog')).getAttribute('data-text');
  expect(link).toBe(`${baseURL}#/r/${room.code}/${token}`);

  const fresh = await phone({ baseURL, path: null });
  const asked: string[] = [];
  fresh.on('request', (request) => asked.push(request.url(), request.headers().referer ?? ''));
  fresh.on('websocket', (socket) => asked.push(socket.url()));
  await fresh.goto(link as string);
  await expect(fresh).toHaveTitle(YOUR_MOVE);
  expect([...asked, fresh.url()].filter((url) => url.includes(token))).toEqual([]);

  // A link with a wrong token does not cost the seat that this browser holds.
  await fresh.goto(`./#/r/${room.code}/wrong`);
  await button(fresh, 'Join again').click();
  await expect(fresh).toHaveTitle(YOUR_MOVE);

  // The oldest device gives way when a seat is open on too many, and can have it back.
  for (let devices = 2; devices <= 4; devices++) await room.connect(token);
  await button(old, 'Play here').click();
  await expectOnline(old);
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
  const prefs = expect.objectContaining({ auto_allow: true, language: 'en' });
  await sara.reload();
  await expect(sara.locator('body')).toHaveAttribute('data-awake', 'true');

  const menu = await openMenu(sara);
  await menu.getByRole('switch', { name: /can give a little away/ }).check();
  await expect.poll(() => sent).toContainEqual({ type: 'profile', prefs });
  await sara.reload();
  await expect.poll(() => sent).toContainEqual({ type: 'hello', token: room.tokens[0], prefs });

  await sara.goto('./#/');
  await expect(sara.locator('body')).toHaveAttribute('data-awake', 'false');
});
