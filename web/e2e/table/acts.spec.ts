import { expect, test } from '../support';
import { action, inHand, tap } from '../support/play';
import { deckOf } from './decks';

test('a thief picks from the fan while the window runs, and then plays on', async ({
  room,
  clock,
}) => {
  const thief = await room.phone('Sara');
  const victim = await room.puppet('Luca');
  const tv = await room.tv();
  await room.start({ first: 0, rules: { deck: deckOf({ fatto: 3, cartina: 4, grazie: 40 }) } });
  await tap(inHand(thief, 'grazie'));
  await tap(thief.locator('[data-target="1"]'));

  const last = thief.getByRole('button', { name: 'Face-down card 5' });
  await last.tap();
  await expect(last).toHaveAttribute('aria-pressed', 'true');
  await expect(tv.locator('[data-fan] svg')).toHaveCount(5);
  await expect(tv.locator('[data-fan] button')).toHaveCount(0);

  await clock.runUntil(victim.until(({ view }) => view?.hand.length === 7));
  await tap(action(thief, 'draw'));
  await victim.until(({ view }) => view?.turn === 1 || view?.phase === 'rescue');
});

test('a friend jinxes a turn, the TV shows the owl, and the game goes on', async ({ room }) => {
  const sara = await room.phone('Sara');
  const luca = await room.phone('Luca');
  const tv = await room.tv();
  await room.start({ first: 0, rules: { deck: deckOf({ fatto: 1, cartina: 2, grazie: 40 }) } });
  // A screen that has not fetched its owls yet misses one.
  for (const page of [sara, tv]) await page.locator('[data-roost]').waitFor();

  await tap(luca.getByRole('button', { name: 'Jinx!' }));
  for (const page of [tv, sara]) await expect(page.locator('[data-owl=staring]')).toBeVisible();

  // The owl sits on the deck, which must still take the tap.
  await tap(sara.getByRole('button', { name: /^Deck/ }));
  await expect(tv.getByRole('log')).toContainText('Sara draws');
  await expect(tv.locator('[data-owl=staring]')).toHaveCount(0);
});
