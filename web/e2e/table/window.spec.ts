// Response windows, between people on phones of their own.
import { expect, expectAccessible, test } from '../support';
import { action, asking, inHand, tap } from '../support/play';
import { deckOf } from './decks';

test('Wait! stops the clock, and the next player chooses while a card passes by itself', async ({
  room,
  clock,
}) => {
  const [sara, luca] = [await room.phone('Sara'), await room.phone('Luca')];
  const bea = await room.puppet('Bea');
  await room.start({ first: 0, rules: { deck: deckOf({ fatto: 4, cartina: 6, passa: 40 }) } });
  await tap(inHand(sara, 'passa'));
  await tap(action(sara, 'confirm'));

  await tap(action(luca, 'hold'));
  await expect(sara.locator('[data-line]')).toHaveText('Luca has stopped the clock…');
  await clock.advance(9_000);
  await expect(luca.getByRole('timer')).toHaveText('1');
  await tap(action(luca, 'draw-next'));
  await expect(luca.locator('[data-line]')).toHaveText('If nobody answers, you draw next.');
  await expectAccessible(luca);
  await tap(action(luca, 'undo-next'));
  await action(luca, 'draw-next').waitFor();
  await tap(inHand(luca, 'passa'));
  await tap(action(luca, 'confirm'));
  await expect(luca.locator('[data-line]')).toHaveText('If nobody answers, you play PASSA next.');

  await clock.runUntil(bea.until(({ view }) => view?.chain?.play.seat === 1));
  await asking(sara, 'respond').waitFor();
  await clock.runUntil(bea.until(({ view }) => view?.turn === 2));
});
