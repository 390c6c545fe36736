import { deal, only, stage, startDuel } from './challenges/duel';
import { meetChallenge, putOut, reachVote, voteOut } from './challenges/exits';
import { presses } from './challenges/solver';
import { sharePhone } from './passing/sofa';
import { expect, expectAccessible, test, type Puppet, type Room } from './support';
import { finalPlaces } from './support/finale';
import { action, tap } from './support/play';
import { button, toast } from './support/screens';

type Four = [Puppet, Puppet, Puppet, Puppet];

const connectAll = (room: Room, tokens: string[]) =>
  Promise.all(tokens.map((token) => room.connect(token))) as Promise<Four>;

test('someone who is out calls, swaps a card, judges in the open, and is paid', async ({
  room,
  clock,
}) => {
  const page = await room.phone('Sara');
  for (const name of ['Luca', 'Gio', 'Bea']) await room.join(name);
  const all = await connectAll(room, room.tokens);
  const [sara, luca, gio] = all;
  await deal(room, { sort: 'table' });
  await putOut(sara, all, clock);

  await tap(button(page, /Who’s out next\?\s*3 points/));
  await expectAccessible(page);
  await tap(button(page, 'Luca'));
  await tap(button(page, /Who wins\?\s*6 points/));
  await tap(button(page, 'Bea'));
  await expect(page.locator('[data-called]')).toHaveText([/Luca/, /Bea/]);

  await meetChallenge(luca);
  await tap(action(page, 'meddle'));
  await expect(stage(page, 'ready')).toContainText('Sara swapped the card');
  await expect(action(page, 'meddle')).toHaveCount(0);
  await luca.until(({ challenge }) => challenge?.swapped_by === 0);
  await reachVote(luca, all);
  await expect(page.locator('[data-stakes]')).toHaveText('Calls riding on a fail: Sara');
  await voteOut(luca, all, clock);
  await expect(page.getByRole('group', { name: 'Calls' })).toContainText('So far: 3 points');

  await putOut(gio, all, clock);
  await expect((await finalPlaces(page)).filter({ hasText: 'Sara' })).toContainText(
    'Saw it coming',
  );
  await tap(page.getByRole('button', { name: 'Album' }));
  await expect(page.locator('[data-call-scores] li')).toHaveText(/Sara.*2 right out of 2.*9/s);
});

test('a spectator and another player try the puzzle too, and learn how when it is over', async ({
  room,
}) => {
  const luca = await room.phone('Luca');
  const sara = await room.puppet('Sara');
  const spectator = await room.watch();
  await startDuel(room, only('count'));
  await tap(action(luca, 'alongside'));
  const { prompt } = await sara.until(({ challenge }) => challenge?.stage === 'ready');
  await sara.change({ type: 'start_challenge', prompt });
  await tap(action(spectator, 'alongside').and(stage(spectator, 'running').locator('*')));

  const [slow, hasty] = [
    await presses(luca, 'count', 'touch'),
    await presses(spectator, 'count', 'touch'),
  ];
  const [first = 0, second = 0] = slow.right;
  await sara.change({ type: 'answer', prompt, step: 0, value: first });
  await hasty.press(second);
  await slow.press(first);
  for (const page of [luca, spectator]) {
    await expect(page.locator('[data-kind] .dim')).toHaveCount(1);
    await expect(page.locator('[data-kind] :is(.right, .wrong)')).toHaveCount(0);
  }

  await sara.change({ type: 'answer', prompt, step: 1, value: first });
  await expect(spectator.locator('[data-alongside=mistake]')).toBeVisible();
  await expect(stage(luca, 'result').locator('.right')).toHaveCount(0);
  for (const place of slow.right.slice(1)) await slow.press(place);
  await expect(luca.locator('[data-alongside=passed]')).toBeVisible();
  await expect(stage(spectator, 'result')).toContainText('Luca would have made it.');
});

test('on a shared phone those who are out call and swap with no hand uncovered', async ({
  room,
  clock,
}) => {
  const { page, sightings } = await sharePhone(room, ['Sara', 'Luca', 'Gio', 'Bea']);
  const [seat] = await page.evaluate(() => JSON.parse(localStorage['fatto.1.seats']));
  const all = await connectAll(room, [seat.token, ...seat.friends]);
  const [sara, luca, gio] = all;
  await deal(room, { sort: 'table' });
  await putOut(sara, all, clock);

  await tap(action(page, 'calls'));
  await tap(action(page, 'call-next-out'));
  await tap(button(page, 'Luca'));
  await expect(page.locator('[data-called]')).toContainText('Luca');
  await putOut(luca, all, clock);
  await expect(toast(page, 'Sara called it! +3')).toBeVisible();

  await meetChallenge(gio);
  await tap(action(page, 'meddle'));
  await tap(button(page, 'Luca'));
  await expect(stage(page, 'ready')).toContainText('Luca swapped the card');
  await expect(action(page, 'swap-challenge')).toBeVisible();
  expect(sightings).toEqual({ leaks: [], hands: [] });
});

test('a watch that is stopped alongside does not tell the player the time', async ({
  room,
  clock,
}) => {
  const luca = await room.phone('Luca');
  const sara = await room.puppet('Sara');
  await startDuel(room, only('clock'));
  await tap(action(luca, 'alongside'));
  const { prompt } = await sara.until(({ challenge }) => challenge?.stage === 'ready');
  await sara.change({ type: 'start_challenge', prompt });
  const watch = stage(luca, 'running').locator('[data-kind=clock]');
  await watch.waitFor();
  await clock.advance(2_500);
  await tap(watch.getByRole('button', { name: 'STOP' }));
  await expect(watch.locator('.last')).toBeVisible();
  await expect(watch).toContainText('z z z');
});
