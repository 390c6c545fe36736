import type { State } from '../../src/wire';
import { expect, test } from '../support';
import { action } from '../support/play';
import { SCENES, stageScenes } from './scenes';

test('a player with no response is told so, and among bots is asked nothing', async ({ phone }) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, '#/r/ABCD/token');
  const line = page.locator('[data-line]');
  const defenceless: State = { ...SCENES.threeBianche, legal: [{ type: 'allow' }] };
  await show(defenceless);
  await expect(line).toContainText('You can’t stop it.');
  await expect(action(page, 'allow')).toBeVisible();
  await expect(page.getByRole('timer')).toBeVisible();

  await show({ ...defenceless, room: { ...defenceless.room, solo: true } });
  await expect(line).toHaveText(/three BIANCHE on you, asking for [A-Z]+$/);
  await expect(action(page, 'allow')).toHaveCount(0);
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('with a CARTINA in hand, the challenge waits until its warning shows', async ({ phone }) => {
  const page = await phone({ path: null });
  await page.clock.install({ time: 0 });
  const show = await stageScenes(page, '#/r/ABCD/token');
  await show(SCENES.turn);
  await page.clock.pauseAt(3_600_000);
  await show({ ...SCENES.rescue, events: [{ type: 'drew_fatto', seat: 0 }] });
  await page.clock.runFor(1000);
  await expect(page.locator('.splash')).toBeVisible();
  await expect(action(page, 'cartina')).not.toHaveAttribute('data-guarded');
  await expect(action(page, 'challenge')).toHaveAttribute('data-guarded');
  await page.clock.runFor(500);
  await expect(page.locator('.splash')).toHaveCount(0);
  await expect(action(page, 'challenge')).not.toHaveAttribute('data-guarded');
});

test('three BIANCHE cannot ask for a card that is not in the game', async ({ phone }) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, '#/r/ABCD/token');
  const { view } = SCENES.name;
  await show({ ...SCENES.name, view: view && { ...view, cards_in_game: { bianca: 4, stop: 2 } } });
  await expect(page.locator('[data-name]')).toHaveCount(2);
});
