import { expect, type Page } from '@playwright/test';
import { interludeOf } from '../../src/acts/performance';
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

/** Waits for the parts that a scene downloads. */
export async function untilDrawn(page: Page, state: State): Promise<void> {
  const { view, seat, challenge, roadblock, room } = state;
  const parts = [
    (view?.chain ?? interludeOf(state)) && '[data-act] .lane',
    challenge?.task.type === 'screen' && '[data-kind]',
    roadblock && '[data-roadblock]',
    (roadblock?.example ?? (seat !== null && roadblock?.shown)) && '[data-kind]',
    room.night?.stage === 'between' && '[data-night]',
  ];
  for (const part of parts) if (part) await page.locator(part).first().waitFor();
}
