import { expect, test } from './support';
import { button, expectOnline } from './support/screens';

test('a browser that is too old gets a notice in its language, and no game', async ({ phone }) => {
  const page = await phone({ path: null, serviceWorkers: 'block', locale: 'it-CH' });
  // To this page, the unit that the check asks about is one that no browser knows.
  await page.route(/\.(css|js)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('1dvh', '1unknown') });
  });
  // A server picks the language, and the file that a static site gives picks for itself.
  for (const path of ['./', './index.html']) {
    await page.goto(path);
    await expect(page.locator('#too-old p:visible')).toHaveText([
      /troppo vecchio.*Chrome\s+\d+,\s+Safari \d+/s,
    ]);
    await expect(page.locator('#app')).toBeEmpty();
  }
});

test('a browser without JavaScript is told so in its language', async ({ phone }) => {
  const page = await phone({ javaScriptEnabled: false });
  await expect(page.locator('#no-script p:visible')).toHaveText([/needs JavaScript/]);
});

test('a blocked socket is named, and a server that is down is not taken for one', async ({
  room,
  server,
}) => {
  const sara = await room.phone('Sara');
  let blocking = true;
  await sara.routeWebSocket(/socket$/, (socket) =>
    blocking ? socket.close() : void socket.connectToServer(),
  );
  await sara.reload();
  const notice = sara.getByText('something blocks the game’s connection');
  await expect(notice).toBeVisible();

  blocking = false;
  await expectOnline(sara);
  await expect(notice).toBeHidden();
  await expect(button(sara, /menu/i)).toBeVisible();

  blocking = true;
  await sara.reload();
  await expect(notice).toBeVisible();
  await server.kill();
  await expect(sara.getByText('Reconnecting…')).toBeVisible();
});
