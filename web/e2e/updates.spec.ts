import { expect, test } from './support';
import { button, expectNames, makeRoom } from './support/screens';
import { untilInstalled, cachedFiles } from './support/site';

test('a page fetches and keeps its own language, and works offline after a switch', async ({
  phone,
  site,
}) => {
  const page = await phone({ baseURL: site.url, path: null, locale: 'it-CH' });
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(request.url()));
  // The texts are asked for before the client has come.
  await page.route(/index-.*\.js$/, async (route) => {
    await expect.poll(() => asked.join()).toMatch(/start\.it-/);
    await route.continue();
  });
  await page.goto('./');
  await untilInstalled(page);
  const kept = async (language: string) =>
    (await cachedFiles(page)).filter((url) => url.includes(`.${language}-`)).length;
  expect([...asked, ...(await cachedFiles(page))].join()).not.toMatch(/\.en-[\w-]{8}\.js/);

  await page.getByLabel('Lingua').selectOption('English');
  await expect.poll(() => kept('en')).toBe(await kept('it'));
  await site.stop();
  await page.goto('./?again#/rules');
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
});

test('a server’s front page opens after its cache is lost, and is kept again', async ({
  phone,
}) => {
  const page = await phone();
  await untilInstalled(page);
  const before = (await cachedFiles(page)).sort();
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await expect(button(page, /Play against bots/)).toBeVisible();
  await expect.poll(async () => (await cachedFiles(page)).sort()).toEqual(before);
});

/** A script that makes a page say that it was built before the first protocol. */
const AGEING = `{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    send.call(this, text.replace(/"protocol":\\d+/, '"protocol":0'));
  };
}`;

test('a page that is too old updates itself in its seat, past a forgotten tab', async ({
  phone,
  room,
}) => {
  const page = await phone();
  await untilInstalled(page);
  const party = room.at(await makeRoom(page, 'Sara'));
  const luca = await party.puppet('Luca');
  await page.evaluate(async (script) => {
    const [name = ''] = (await caches.keys()).filter((name) => name.endsWith('/'));
    const cache = await caches.open(name);
    const put = (path: string, text: string, type: string) =>
      cache.put(path, new Response(text, { headers: { 'content-type': type } }));
    const html = await (await cache.match('index.html'))?.text();
    await put('assets/old.js', script, 'text/javascript');
    await put('index.html', `${html}<script src="assets/old.js"></script>`, 'text/html');
  }, AGEING);
  const forgotten = await page.context().newPage();
  await forgotten.goto('./#/rules');
  await expect(forgotten.locator('script[src$="old.js"]')).toBeAttached();

  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  await page.reload({ waitUntil: 'commit' });
  await expectNames(page, ['Sara', 'Luca']);
  expect(loads).toBe(2);
  await button(page, 'Start the game').click();
  await luca.until(({ view }) => view);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => 'installed again'));
});

test('a page that comes back as old as it was says so, and does not reload again', async ({
  room,
}) => {
  const page = await room.phone('Sara');
  await page.addInitScript(AGEING);
  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByRole('heading', { name: /could not update/ })).toBeVisible();
  expect(loads).toBe(2);
});
