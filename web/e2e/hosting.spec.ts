import type { Response } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, test } from './support';
import { startNginx } from './support/nginx';
import { PLAIN_HOST } from './support/programs';
import { button, expectOnline, makeRoom, openDoor, qrCode, sheet, toast } from './support/screens';
import { USE_WORKING_COPY } from './support/workingCopy';

const LAN = ['http://192.168.1.23:4200/', 'http://10.0.0.4:4200/'];

test('the QR code never points at localhost', async ({ room }) => {
  const host = await room.phone('Sara');
  await expect(host.getByText('No other device can reach this server')).toBeVisible();
  await expect(qrCode(host)).toHaveCount(0);

  // Tests listen on loopback alone, so this stands in for a server on a home network.
  const json = { version: '', public_url: null, lan_urls: LAN };
  await host.route('**/api/info', (route) => route.fulfill({ json }));
  await host.reload();
  await expect(qrCode(host)).toHaveAttribute('data-text', `${LAN[0]}#/r/${room.code}`);
  await expect(host.getByText('The link works on this Wi-Fi only')).toBeVisible();

  await button(host, 'Show the QR code larger').click();
  const invitation = sheet(host, 'Invite friends');
  await invitation.getByText('A phone can’t connect?').click();
  await invitation.getByRole('radio', { name: '10.0.0.4:4200' }).check();
  await expect(qrCode(invitation)).toHaveAttribute('data-text', `${LAN[1]}#/r/${room.code}`);
  await expectAccessible(host);
});

test('on plain HTTP the link is copied and the game is played', async ({ phone, server, room }) => {
  const baseURL = server.url.replace('127.0.0.1', PLAIN_HOST);
  const host = await phone({ baseURL });
  const missing = () => ['clipboard', 'wakeLock', 'share'].filter((api) => !(api in navigator));
  expect(await host.evaluate(missing)).toHaveLength(3);

  const code = await makeRoom(host, 'Sara');
  const luca = await room.at(code).puppet('Luca');
  await button(host, 'Copy link').click();
  await expect(toast(host, 'Link copied.')).toBeVisible();
  await button(host, 'Start the game').click();
  await luca.until(({ view }) => view);
  // In place of a wake lock.
  await expect(host.locator('video')).toHaveJSProperty('paused', false);

  await host.goto('./#/');
  await expect(host.locator('video')).toHaveJSProperty('paused', true);
  await expect(host.getByRole('heading', { level: 1 })).toBeFocused();
  await host.getByLabel('Room code').press('ControlOrMeta+v');
  await expect(host.getByLabel('Room code')).toHaveValue(`${baseURL}#/r/${code}`);
  await host.keyboard.press('Enter');
  await expectOnline(host);
});

test.describe('on Playwright’s clock', () => {
  test.use({ holdTime: false });

  test('it works under a sub-path and HTTPS behind nginx', async ({ phone, server, room }) => {
    const nginx = await startNginx(server);
    try {
      const host = await phone({ baseURL: nginx.url, ignoreHTTPSErrors: true, path: null });
      const failed: string[] = [];
      let heartbeats = 0;
      host.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
      host.on('websocket', (socket) =>
        socket.on(
          'framereceived',
          ({ payload }) => String(payload).includes('"pong"') && heartbeats++,
        ),
      );
      await host.clock.install();
      await host.goto(nginx.url.slice(0, -1));
      await openDoor(host, 'More', 'Rules');
      await expect(host.getByRole('main')).toContainText('SPECCHIO');
      await host.goBack();

      const code = await makeRoom(host, 'Sara');
      await expect(qrCode(host)).toHaveAttribute('data-text', `${nginx.url}#/r/${code}`);

      // A proxy closes a socket that is quiet for a minute.
      await host.clock.fastForward(30_000);
      await expect.poll(() => heartbeats).toBeGreaterThan(0);

      const luca = await room.at(code).puppet('Luca');
      await button(host, 'Start the game').click();
      await luca.until(({ view }) => view);
      expect(failed).toEqual([]);
    } finally {
      await nginx.stop();
    }
  });
});

test('all it takes to play is at most 250 kB, cached by content hash', async ({ phone }) => {
  test.skip(USE_WORKING_COPY, 'the headers are those of the real server');
  // The engine is not part of the first load: `site.spec.ts` checks that it comes later.
  const page = await phone({ path: null, webAssembly: false, serviceWorkers: 'block' });
  const responses: Response[] = [];
  page.on('response', (response) => response.url().includes('/api/') || responses.push(response));
  await page.goto('./');
  await button(page, /Play against bots/).click();
  await expectOnline(page);
  await page.evaluate(() => document.fonts.ready);

  const icons = ['favicon.svg', 'manifest.webmanifest', 'icon-192.png'].map((file) => `./${file}`);
  const urls = new Set([...responses.map((response) => response.url()), ...icons]);
  expect([...urls].join()).toMatch(/\.woff2/);
  let bytes = 0;
  for (const url of urls) {
    const response = await page.request.get(url, { headers: { 'accept-encoding': 'gzip' } });
    const headers = response.headers();
    const body = await response.body();
    bytes += gzipSync(body).length;
    // The smallest files gain nothing by it.
    const isWorthPacking = /\.(js|css)$/.test(url) && body.length > 500;
    if (isWorthPacking) expect(headers['content-encoding'], url).toBe('gzip');
    if (url.includes('/assets/')) expect(url).toMatch(/-[\w-]{8}\.\w+$/);
    expect(headers['cache-control']?.includes('immutable'), url).toBe(url.includes('/assets/'));
  }
  console.log(`first load: ${bytes} bytes with gzip`);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test('it can be added to the home screen, and carries its notices', async ({ phone }) => {
  const page = await phone();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, display, lang } = JSON.parse(data as string);
  expect([display, lang]).toEqual(['standalone', 'en']);
  for (const { src, sizes } of [...icons, { src: 'apple-touch-icon.png', sizes: '180x180' }]) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await openDoor(page, 'More');
  await page.getByRole('link', { name: 'Licences' }).click();
  for (const notice of [/## svelte/, /## uqr/, /SIL OPEN FONT LICENSE/]) {
    await expect(page.locator('body')).toContainText(notice);
  }
});
