import type { Page } from '@playwright/test';
import type { TableCard } from '../src/wire';
import { deal, drawing, passTheResult, stage } from './challenges/duel';
import { misfits } from './challenges/staged';
import { seeHands, sharePhone } from './passing/sofa';
import { expect, expectAccessible, test, type HeldClock, type Room } from './support';
import { finalPlaces } from './support/finale';
import { action, tap } from './support/play';
import { button } from './support/screens';

const ink = (page: Page) => page.locator('[data-easel] .ink');
const gallery = (page: Page) => page.locator('[data-gallery]');

/** Has the room see every card but those with this handicap. */
async function leaveOnly(room: Room, wanted: TableCard['handicap']): Promise<void> {
  const cards = (await (await fetch(`${room.server.url}api/challenges`)).json()) as TableCard[];
  const others = cards.filter(({ handicap }) => handicap !== wanted);
  const host = await room.connect(room.tokens[0]);
  await host.change({ type: 'seen', cards: others.map(({ id }) => id.toString(16)).join(' ') });
}

/** Through these places, from -1 to 1 across the paper. */
async function stroke(page: Page, clock: HeldClock, places: [number, number][]): Promise<void> {
  const { x, y, width, height } = (await page
    .locator('[data-easel=yours]')
    .boundingBox()) as DOMRect;
  const half = Math.min(width, height) / 2;
  for (const [index, [across, down]] of places.entries()) {
    await page.mouse.move(x + width / 2 + across * half, y + height / 2 + down * half);
    if (index === 0) await page.mouse.down();
    await clock.advance(30);
  }
  await page.mouse.up();
}

test('a drawing made with eyes shut is watched, judged, hung in the ending and discarded', async ({
  room,
  clock,
}) => {
  const ada = await room.puppet('Ada');
  const sara = await room.phone('Sara', { locale: 'it-IT' });
  const tv = await room.tv();
  await leaveOnly(room, 'blind');
  await deal(room, { sort: 'table', place: 'voice' }, 1);
  await tap(action(sara, 'draw'));
  ada.autoplay(drawing);
  await tap(action(sara, 'challenge'));
  await tap(action(sara, 'start-challenge'));
  await stage(sara, 'countdown').waitFor();
  await clock.advance(3000);

  await stroke(sara, clock, [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0, 0.5],
  ]);
  await expect(ink(tv)).toHaveAttribute('d', /^M2[45]\d,2[45]\dh0L7[45]\d,2[45]\dL/);
  await expect(ink(sara)).toHaveAttribute('d', '');
  expect(await misfits(sara)).toEqual([]);
  await expectAccessible(sara);

  const { prompt } = ada.state;
  await ada.change({ type: 'end_challenge', prompt });
  await sara.reload();
  await expect(ink(sara)).toHaveAttribute('d', /^M.*L/);
  await ada.change({ type: 'vote', prompt, passed: false });
  await passTheResult(clock, ada);

  await clock.runUntil(gallery(tv).waitFor());
  await expect(gallery(tv)).toContainText('by Sara, failed');
  await finalPlaces(sara);
  await tap(button(sara, 'Foto'));
  await expect(button(sara, 'Salva')).toBeEnabled();
  await sara.keyboard.press('Escape');
  await tap(button(sara, 'Album'));
  await expect(gallery(sara)).toContainText('di Sara, bocciato');
  await tap(button(sara, 'Butta'));
  await tap(button(sara, 'Davvero?'));
  await expect(gallery(sara)).toHaveCount(0);
});

test('on one phone the player draws in a mirror, and a judge stops the clock', async ({
  room,
  clock,
}) => {
  const { page } = await sharePhone(room, ['Sara', 'Luca']);
  const watcher = await room.watch();
  await leaveOnly(room, 'mirrored');
  await deal(room, { sort: 'table' });
  await seeHands(page);
  for (const name of ['uncover', 'draw', 'challenge']) await tap(action(page, name));
  await expect(page.getByText('Sara takes the phone and draws')).toBeVisible();
  await tap(action(page, 'start-challenge'));
  await stage(page, 'countdown').waitFor();
  await clock.advance(3000);
  await stroke(page, clock, [
    [-0.5, 0],
    [0, 0],
  ]);
  await expect(ink(watcher)).toHaveAttribute('d', /^M7[45]\d,/);
  await tap(action(page, 'end-challenge'));
  await tap(action(page, 'vote-passed'));
  await expect(stage(page, 'result')).toContainText('SOBER!');
});
