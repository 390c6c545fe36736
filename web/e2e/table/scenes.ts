import { expect, type Page } from '@playwright/test';
import type { State } from '../../src/wire';

export { scene, SCENES, watched } from '../../src/table/fixtures';
export { NIGHT_SCENES } from '../../src/table/nightFixtures';

/** Stands in for the room's socket. The function returned puts a state on the page, as a new prompt. */
export async function stageScenes(page: Page, path: string) {
  let send: (text: string) => void;
  let greeted = false;
  await page.routeWebSocket(/\/socket$/, (socket) => {
    send = (text) => socket.send(text);
    socket.onMessage(() => {
      send('{"type":"pong"}');
      greeted = true;
    });
  });
  await page.goto(path);
  await expect.poll(() => greeted).toBe(true);
  let count = 0;
  return async (state: State) => {
    const prompt = ++count;
    send(JSON.stringify({ ...state, type: 'state', prompt }));
    await page.waitForFunction(
      (shown) => document.querySelector(`[data-prompt="${shown}"]`),
      prompt,
    );
    await page.evaluate(() => document.fonts.ready);
  };
}
