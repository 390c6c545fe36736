// The game goes on behind whatever a player is reading.
import { expect, expectAccessible, test } from '../support';
import { action, inHand, tap } from '../support/play';
import { button, openMenu, sheet } from '../support/screens';
import { SCENES, stageScenes } from './scenes';

test('a card against a player who is reading the rules is shown, one tap from the table', async ({
  phone,
}) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, '#/r/ABCD/token');
  await show(SCENES.waiting);
  await button(await openMenu(page), 'Rules').click();
  const rules = sheet(page, 'Rules');
  await rules.getByRole('heading', { level: 2 }).last().scrollIntoViewIfNeeded();
  const call = rules.getByRole('alert');

  await show(SCENES.threeBianche);
  await expect(call).toContainText('plays three BIANCHE on you');
  await expect(call).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await show({
    ...SCENES.waiting,
    events: [{ type: 'moved', from: 0, to: 2, how: 'named', card: 'previsione' }],
  });
  await expect(call).toContainText('You give PREVISIONE to Sara');

  await show(SCENES.threeBianche);
  await tap(button(rules, 'To the table'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(action(page, 'stop')).toBeVisible();
});

test('the log and a lifted card stay open from prompt to prompt', async ({ phone }) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, '#/r/ABCD/token');
  const stage = page.locator('[data-anchor=stage]');
  await show(SCENES.waiting);
  await tap(inHand(page, 'aiuto'));
  await show(SCENES.bystander);
  await expect(stage).toContainText('turn over one of their cards');
  await expect(action(page, 'stop')).toBeVisible();
  await show(SCENES.threeBianche);
  await expect(stage.getByRole('list', { name: 'Cards being answered' })).toBeVisible();
  await show(SCENES.turn);
  await button(stage, 'Close').click();
  await expect(stage.getByRole('button', { name: /^Deck/ })).toBeVisible();

  await button(page, 'What happened').click();
  const log = sheet(page, 'What happened');
  await expect(log).toContainText('Sara draws a card');
  // The player saw that it was their turn before they opened it.
  await expect(button(log, 'To the table')).toHaveCount(0);
  await show(SCENES.bystander);
  await expect(log).toContainText('Answer it?');
  await show(SCENES.turn);
  await expect(log).toContainText('You owe 2 turns');
});
