// `npm run screenshots` plays a seeded game on a debug build and saves the README's pictures.
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test, type Puppet } from '../e2e/support';
import { asking } from '../e2e/support/play';
import type { Move, State } from '../src/wire';

async function save(page: Page, name: string): Promise<void> {
  await page.evaluate(() => {
    // What an Android phone shows, where this machine has it, and no keyboard's focus ring.
    document.documentElement.style.setProperty('--font-body', 'Roboto, system-ui');
    document.documentElement.style.setProperty('--focus', 'transparent');
    return document.fonts.ready;
  });
  await expect(page.locator('[data-effects] > *')).toHaveCount(0);
  // Drawings are mounted one a frame.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  });
  const path = fileURLToPath(new URL(`../../docs/screenshots/${name}.webp`, import.meta.url));
  await page.screenshot({ path, type: 'webp', quality: 85 });
}

const find = ({ legal }: State, type: Move['type']): Move | undefined =>
  legal.find((move) => move.type === type);

// This deal gives Giulia a STOP and a SPECCHIO, and Marco a GRAZIE and a STOP.
test.use({ seed: 6, serve: { flags: ['--public-url', 'https://fatto.example/'] } });

test('screenshots', async ({ room }) => {
  const phone = await room.phone('Giulia', {
    viewport: { width: 390, height: 780 },
    deviceScaleFactor: 1.5,
  });
  const players = [await room.connect(room.tokens[0])];
  for (const name of ['Luca', 'Sara', 'Marco', 'Anna']) players.push(await room.puppet(name));
  const tv = await room.tv();
  await tv.getByRole('button', { name: /sound/ }).first().click();
  await room.start({
    first: 0,
    options: { pace: 'slow', challenges: { place: 'room', sort: 'table' } },
  });

  const [giulia, , , marco] = players as [Puppet, Puppet, Puppet, Puppet];
  let posing = false;
  let theftSeen = false;
  for (const player of players) {
    player.autoplay((state) => {
      posing ||= player === marco && !theftSeen && find(state, 'draw') !== undefined;
      if (posing) return undefined;
      const rescue = theftSeen ? find(state, 'challenge') : undefined;
      return rescue ?? find(state, 'draw') ?? find(state, 'allow') ?? state.legal[0];
    });
  }

  await expect.poll(() => posing).toBe(true);
  marco.move({ type: 'play', card: 'grazie', target: 0 });
  await expect(asking(phone, 'respond')).toBeVisible();
  await save(phone, 'table');

  giulia.move({ type: 'respond', card: 'specchio' });
  await marco.until(({ view }) => view?.chain?.outcome === 'turned_back');
  marco.move({ type: 'respond', card: 'stop' });
  await expect(tv.locator('[data-answers="2"]')).toBeVisible();
  await save(tv, 'tv');

  [posing, theftSeen] = [false, true];
  giulia.move({ type: 'respond', card: 'stop' });
  await expect(phone.locator('[data-challenge=table]')).toBeVisible();
  await save(phone, 'challenge');
});
