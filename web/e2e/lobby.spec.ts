import { BOX } from '../src/box';
import { LENGTHS } from '../src/lengths';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { inHand, table } from './support/play';
import {
  addBots,
  button,
  codeOf,
  expectNames,
  expectOnline,
  openDoor,
  openMenu,
  qrCode,
  toast,
} from './support/screens';
import { makeRoom, roster, sheet, takeSeat } from './support/screens';

test.use({ serve: { flags: ['--public-url', 'https://fatto.example/'] } });

test('the host sets the game up, and the others see it', async ({ room }) => {
  const host = await room.phone('Sara');
  const start = button(host, 'Start the game');
  await expect(start).toBeDisabled();
  await expect(host.getByText('Invite someone or add a bot')).toBeVisible();

  const guest = await room.phone('Luca');
  const onlooker = await room.connect();
  expect(onlooker.state.room.rules.deck).toEqual(BOX);
  const quick = host.getByRole('radio', { name: 'Quick' });
  const minutes = (players: number) =>
    new RegExp(`~${Math.round(LENGTHS.quick.minutes.standard[players - 2] as number)}\\smin`);
  await expect(quick).toHaveAccessibleName(minutes(2));
  await addBots(host, 'Easy', 'Medium', 'Hard', 'Random');
  await expect(quick).toHaveAccessibleName(minutes(6));
  await expect(quick).toBeInViewport({ ratio: 0.99 });

  await quick.check();
  await host.getByRole('radio', { name: 'CARTINA' }).check();
  await host.getByText('Turns and timers').click();
  await host.getByLabel('Who starts').selectOption('Luca');
  for (const name of ['Anticlockwise', 'Slow', 'No limit']) {
    await host.getByRole('radio', { name }).check();
  }
  await host.getByText('House rules').click();
  for (const name of ['STOP can cancel', 'BASTARDA stacks', 'Show the risk']) {
    await host.getByRole('switch', { name }).click();
  }
  const { room: agreed } = await onlooker.until(({ room }) => !room.options.show_risk);
  expect(agreed.players.slice(2).map(({ bot }) => bot)).toEqual([
    'easy',
    'medium',
    'hard',
    'random',
  ]);
  expect(agreed).toMatchObject({
    rules: {
      mode: 'cartine_only',
      quick_deck: true,
      direction: 'counterclockwise',
      stop_cancels_cartina: false,
      bastarda_stacks: true,
    },
    options: { first: agreed.players[1]?.id, pace: 'slow', prompt_seconds: null },
  });
  await expect(guest.getByRole('radio', { name: 'Quick' })).toBeChecked();
  await expect(guest.getByRole('radio', { name: 'Quick' })).toBeDisabled();

  await host.getByText('Cards in the deck').click();
  // A quick game for six has these whatever the box holds, so there is nothing to set.
  for (const [card, count] of Object.entries({ fatto: 5, cartina: 6 })) {
    const row = host.locator(`[data-deck=${card}]`);
    await expect(row).toContainText(`${count} in this game`);
    await expect(row.getByRole('button')).toHaveCount(0);
  }
  await room.setUp({ rules: { deck: { fatto: 2 } } });
  await expect(host.getByText('it needs 5 FATTO! and the deck has 4')).toBeVisible();
  await expect(start).toBeDisabled();
  await expectAccessible(host);
  await expectAccessible(guest);

  await button(host, 'Back to the printed box').click();
  await start.click();
  expect((await onlooker.until(({ view }) => view)).view?.turn).toBe(1);
});

test('a host is asked where people are, and the next room is set up alike', async ({
  phone,
  room,
}) => {
  const host = await phone({ webAssembly: false });
  await button(host, 'Play with friends').click();
  await host.getByRole('radio', { name: 'Video call' }).check();
  await host.getByLabel('Your name').fill('Sara');
  await host.getByLabel('Your name').press('Enter');
  await expectOnline(host);
  const first = room.at(codeOf(host));
  const tv = await first.tv();
  await host.getByRole('radio', { name: 'A night' }).check();
  await host.getByRole('radio', { name: '5 rounds' }).check();
  await host.getByRole('radio', { name: 'Challenges', exact: true }).check();
  await expect(tv.getByText(/Length: 5 rounds · ~\d+ min$/)).toBeInViewport();

  await host.goto('./#/');
  await button(host, /Play against bots/).click();
  await expect(table(host)).toBeVisible();
  const alone = await room.at(codeOf(host)).connect();
  expect(alone.state.room.rules).toMatchObject({ mode: 'standard', first_out_loses: false });

  await host.goto('./#/');
  const next = await room.at(await makeRoom(host, 'Sara')).connect();
  const { room: made } = await next.until(({ room }) => room.rules.first_out_loses);
  expect(made.options.night).toEqual({ rounds: 5 });
  expect([made.rules.mode, made.options.challenges.place]).toEqual(['challenges_only', 'video']);
});

test('the host reorders, locks, removes and hands over', async ({ room }) => {
  const host = await room.phone('Sara');
  const luca = await room.puppet('Luca');
  const gate = await room.phone('Gate-crasher');

  await button(host, 'Seat order').click();
  await button(host, 'Move Sara down').press('Enter');
  await expectNames(gate, ['Luca', 'Sara', 'Gate-crasher']);
  await expect(button(host, 'Move Sara down')).toBeFocused();
  await expectAccessible(host);
  await host.keyboard.press('Escape');

  await host.getByRole('switch', { name: 'Lock the room' }).check();
  await button(host, /Gate-crasher/).click();
  await button(host, 'Remove from the room').click();
  await expect(gate.getByRole('heading', { name: 'The host has removed you' })).toBeVisible();
  await expectAccessible(gate);
  await gate.reload();
  await expect(gate.getByText('The host has locked this room')).toBeVisible();
  await expect(gate.getByLabel('Your name')).toBeHidden();
  await host.getByRole('switch', { name: 'Lock the room' }).uncheck();
  await expect(gate.getByLabel('Your name')).toBeVisible();

  await button(host, /Luca/).click();
  await button(host, 'Make host').click();
  await luca.until(({ you }) => you?.host);
  await expect(host.getByText('Waiting for Luca to start')).toBeVisible();
  await expect(button(host, /Add a bot/)).toHaveCount(0);
});

test('when the host leaves, the next player can configure, remove and start', async ({ room }) => {
  const host = await room.phone('Sara');
  const heir = await room.phone('Luca');
  const bea = await room.puppet('Bea');
  await room.setUp({ bots: ['easy'] });

  const menu = await openMenu(host);
  await expectAccessible(host);
  await button(menu, 'Leave the room').click();
  await Promise.all([
    expect(toast(heir, 'You are the host now.')).toBeVisible(),
    button(sheet(host, 'Leave the room'), 'Leave the room').click(),
  ]);
  await expect(button(host, 'Play with friends')).toBeVisible();
  await expect(button(host, /Back to room/)).toBeHidden();

  await heir.getByRole('radio', { name: 'Challenges', exact: true }).check();
  await button(roster(heir), /Easy/).click();
  await button(heir, 'Remove from the room').click();
  await expectNames(heir, ['Luca', 'Bea']);
  await button(heir, 'Start the game').click();
  expect((await bea.until(({ view }) => view)).room.rules.mode).toBe('challenges_only');
});

test('a latecomer watches, and is dealt in after the win is tallied', async ({ room, phone }) => {
  const [sara, luca] = [await room.puppet('Sara'), await room.puppet('Luca')];
  const none = Object.fromEntries(Object.keys(BOX).map((card) => [card, 0]));
  const deck = { ...none, fatto: 2, cartina: 3, stop: 18 };
  await room.start({ rules: { mode: 'cartine_only', deck } });

  const late = await phone({ path: `#/r/${room.code}` });
  await button(late, 'Just watch').click();
  await button(await openMenu(late), 'Take a seat').click();
  await takeSeat(late, 'Bea');
  const menu = await openMenu(late);
  await menu.getByText('Players', { exact: true }).click();
  await expectNames(menu, ['Sara', 'Luca', 'Bea']);
  await expect(inHand(late, 'stop')).toHaveCount(0);

  for (const player of [sara, luca]) {
    player.autoplay(({ legal, room }) =>
      room.game === 1 ? legal.find(({ type }) => type !== 'respond') : undefined,
    );
  }
  await sara.until(({ view }) => view?.phase === 'over');
  await expect(menu.getByRole('img', { name: '1 win' })).toHaveCount(1);
  await room.start();
  await expect(menu).toBeHidden();
  await expect(inHand(late, 'stop').first()).toBeVisible();
});

test('in a game the host pauses and removes, and reads the rules', async ({ room, clock }) => {
  const host = await room.phone('Sara');
  const luca = await room.puppet('Luca');
  const bea = await room.puppet('Bea');
  await room.start({ first: 1, options: { pace: 'fast' } });

  await button(await openMenu(host), 'Pause').click();
  await luca.until(({ room }) => room.paused);
  await button(await openMenu(host), 'Resume').click();
  await luca.until(({ room }) => !room.paused);

  const menu = await openMenu(host);
  await menu.getByText('Players', { exact: true }).click();
  await button(menu, /Luca/).click();
  await button(host, 'Remove from the room').click();
  await expect(roster(menu).nth(1)).toContainText('Left');
  // A bot takes Luca's turn.
  await clock.runUntil(
    bea.until(({ view }) => view && (view.turn !== 1 || view.discard.length > 0)),
  );
  expect(luca.refusals).toMatchObject([{ code: 'removed' }]);

  await button(menu, 'Rules').click();
  await expect(sheet(host, 'Rules').getByRole('heading', { level: 1 })).toBeFocused();
  await expect(sheet(host, 'Rules')).toContainText('SPECCHIO');
  await host.keyboard.press('Escape');
  await expect(button(menu, 'Rules')).toBeFocused();
});

test('a screen makes a room without taking a seat, and the first to join hosts', async ({
  phone,
  room,
}) => {
  const tv = await phone({ viewport: { width: 1280, height: 720 } });
  await openDoor(tv, 'Play with friends', /^Use this screen as the table/);
  await button(tv, 'Show a new room').click();
  await expectOnline(tv);
  const party = room.at(codeOf(tv));
  await expect(qrCode(tv)).toHaveAttribute('data-text', `https://fatto.example/#/r/${party.code}`);
  await expect(tv.getByText('The link works anywhere')).toBeVisible();

  const names = Array.from({ length: 9 }, (_, seat) => `${seat}${'W'.repeat(31)}`);
  const host = await party.puppet(names[0] as string);
  expect(host.state.you?.host).toBe(true);
  for (const name of names.slice(1)) await party.join(name);
  await expectNames(tv, names);
  await expect(tv.getByRole('heading', { name: 'Scan to watch' })).toBeVisible();
  await expect(tv.getByText('Full: all nine seats are taken')).toBeVisible();
  const tenth = await phone({ path: `#/r/${party.code}` });
  await expect(tenth.getByText('All nine seats are taken')).toBeVisible();
  await expect(tenth.getByLabel('Your name')).toBeHidden();
  await expectNoSidewaysScroll(tv);
  for (const part of [qrCode(tv), roster(tv).last(), button(tv, 'Menu')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expectAccessible(tv);
  await button(tv, 'A phone can’t connect?').click();
  await expect(tv.getByText('type the address exactly')).toBeVisible();

  await tv.reload();
  await button(tv, 'Turn on sound').click();
  await expect(button(tv, 'Turn on sound')).toBeHidden();
  await party.start();
  await expect(table(tv)).toBeVisible();
});

test('a temporary host runs the room, but cannot take it', async ({ room, clock }) => {
  const sara = await room.puppet('Sara');
  const luca = await room.phone('Luca');
  await room.puppet('Bea');
  sara.close();
  await expect(roster(luca).first()).toContainText('Away');
  await clock.advance(120_000);

  await expect(luca.locator('footer')).toContainText('You are hosting until Sara is back.');
  await expect(roster(luca).first().getByRole('img', { name: 'Owner' })).toBeVisible();
  await expect(roster(luca).nth(1).getByRole('img', { name: 'Hosting for now' })).toBeVisible();
  await button(roster(luca), /Sara/).click();
  await expect(sheet(luca, 'Sara')).toContainText('they get a seat and the room again');
  await luca.keyboard.press('Escape');
  await button(luca, /Bea/).click();
  await expect(button(luca, 'Remove from the room')).toBeVisible();
  await expect(button(luca, 'Make host')).toBeHidden();

  await room.connect(room.tokens[0]);
  await expect(sheet(luca, 'Bea')).toBeHidden();
  await expect(luca.getByText('Waiting for Sara to start')).toBeVisible();
});

test('an owner who let deadlines pass hosts again at a tap', async ({ room, clock }) => {
  const sara = await room.phone('Sara');
  const luca = await room.puppet('Luca');
  const none = Object.fromEntries(Object.keys(BOX).map((card) => [card, 0]));
  const deck = { ...none, fatto: 1, cartina: 2, passa: 44 };
  await room.start({ first: 0, rules: { deck }, options: { prompt_seconds: 30 } });
  await clock.advance(30_000);
  await luca.until(({ view }) => view?.turn === 1);
  luca.move({ type: 'draw' });
  await luca.until(({ view }) => view?.turn === 0);
  await clock.advance(30_000);
  await luca.until(({ you }) => you?.host);
  await luca.change({ type: 'end_game' });

  await sara.getByText('Waiting for Luca to start').click();
  await expect(button(sara, 'Start the game')).toBeVisible();
});
