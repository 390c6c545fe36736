import { expect, test, vi } from 'vitest';
import { button, find, findAll, pass, tap, textOf } from '../testing/components';
import { stageRoom } from '../testing/room';
import type { SeenEvent, State } from '../wire';
import { SCENES } from './fixtures';

const action = (name: string) => find(`[data-do=${name}]`);
const after = (state: State, ...events: SeenEvent[]): State => ({ ...state, events });

test('a player with no response is told so, and among bots is asked nothing', async () => {
  const { show } = await stageRoom();
  const timer = { left_ms: 4000, total_ms: 4000, running: true };
  const defenceless: State = { ...SCENES.threeBianche, legal: [{ type: 'allow' }], timer };
  await show(defenceless);
  expect(textOf('[data-line]')).toContain('You can’t stop it.');
  expect([action('hold')?.textContent.trim(), action('allow')]).toEqual(['Wait!', null]);
  expect(find('[role=timer]')).not.toBeNull();

  await show({ ...defenceless, room: { ...defenceless.room, solo: true } });
  expect(textOf('[data-line]')).toMatch(/three BIANCHE on you, asking for [A-Z]+$/);
  expect(action('hold')).toBeNull();
  expect(find('[role=timer]')).toBeNull();
});

test('Wait! gives way to letting the card pass, and one that comes late draws nothing', async () => {
  const { show, sent } = await stageRoom();
  await show({ ...SCENES.bystander, held_by: 4 });
  await tap(action('hold'));
  expect(sent.at(-1)).toMatchObject({ type: 'hold' });
  expect(action('hold'), 'even before the room answers').toBeNull();
  await show({ ...SCENES.bystander, held_by: 0 });
  expect([action('hold'), action('allow')?.textContent.trim()]).toEqual([null, 'Let it pass']);

  await show(SCENES.turn);
  await pass(450);
  action('draw')?.click();
  expect(sent.at(-1)).toMatchObject({ type: 'hold' });
});

test('a slow double tap on a card does not choose a draw', async () => {
  const { show, sent } = await stageRoom();
  await show({ ...SCENES.ahead, legal: [] });
  sent.length = 0;
  await pass(450);
  action('draw-next')?.click();
  expect(sent).toEqual([]);
  await tap(action('draw-next'));
  expect(sent).toMatchObject([{ type: 'choose_ahead', move: { type: 'draw' } }]);
});

test('a turn’s clock shows only its last ten seconds', async () => {
  const { show } = await stageRoom();
  await show({ ...SCENES.turn, timer: { left_ms: 12_000, total_ms: 60_000, running: true } });
  expect(find('[role=timer]')).toBeNull();
  await pass(2600);
  expect(textOf('[role=timer]')).toBe('10');
});

test('with a CARTINA in hand, the challenge waits until its warning shows', async () => {
  const { show } = await stageRoom();
  const guarded = () =>
    ['cartina', 'challenge'].map((name) => action(name)?.dataset.guarded === '');
  await show(SCENES.turn);
  await show(after(SCENES.rescue, { type: 'drew_fatto', seat: 0 }));
  await pass(1000);
  expect(find('.splash')).not.toBeNull();
  expect(guarded()).toEqual([false, true]);
  await pass(500);
  expect(find('.splash')).toBeNull();
  expect(guarded()).toEqual([false, false]);
});

test('three BIANCHE cannot ask for a card that is not in the game', async () => {
  const { show } = await stageRoom();
  const { view } = SCENES.name;
  await show({ ...SCENES.name, view: view && { ...view, cards_in_game: { bianca: 4, stop: 2 } } });
  expect(findAll('[data-name]')).toHaveLength(2);
});

test('the buttons of every prompt ignore a tap that comes with it', async () => {
  const { show, sent } = await stageRoom();
  const answers =
    '.buttons button, .picker button, .next button, .next a, [data-ask=respond] [data-usable]';
  await show(SCENES.waiting);
  sent.length = 0;
  let taps = 0;
  for (const state of Object.values(SCENES)) {
    // No game ends twice.
    if (state.view?.phase === 'over') await show(SCENES.waiting);
    // Or the last prompt's guards would stand in for this one's.
    await pass(2000);
    await show(state);
    for (const control of findAll(answers)) {
      taps += 1;
      control.click();
    }
  }
  expect(taps).toBeGreaterThan(40);
  expect(sent).toEqual([]);

  await tap(button('Next round'));
  expect(sent).toEqual([{ type: 'start' }]);
});

test('Resume and "move for" are offered when their wait is over, and not before', async () => {
  const { show } = await stageRoom();
  await show(SCENES.turn);
  const guest = { id: 0, host: false, missed: 0 };
  const thinking = SCENES.waiting.view && { ...SCENES.waiting.view, turn: 2, asked: [2] };
  const offers: [State, string][] = [
    [{ ...SCENES.paused, you: guest, resume_in_ms: 3000 }, 'Resume'],
    [{ ...SCENES.waiting, view: thinking, move_for_in_ms: 3000 }, 'Have a bot move for Sara'],
  ];
  for (const [state, offer] of offers) {
    await show(state);
    await pass(2900);
    expect(button(offer)).toBeNull();
    await pass(200);
    expect(button(offer)).not.toBeNull();
  }
});

test('among friends a game is played out, so that it counts for the evening', async () => {
  const { show } = await stageRoom();
  await show(SCENES.out);
  expect(button('Skip to the result')).not.toBeNull();
  expect(button('Play again')).toBeNull();
});

test('the log and a lifted card stay open from prompt to prompt', async () => {
  const { show } = await stageRoom();
  const stage = () => find('[data-anchor=stage]') as HTMLElement;
  await show(SCENES.waiting);
  await tap(find('[data-anchor=hand] [data-card=aiuto]'));
  await show(SCENES.bystander);
  expect(textOf(stage())).toContain('turn over one of their cards');
  expect(action('stop')).not.toBeNull();
  await show(SCENES.threeBianche);
  expect(find('[aria-label="Cards being answered"]', stage())).not.toBeNull();
  await show(SCENES.turn);
  await tap(button('Close', stage()));
  expect(button(/^Deck/, stage())).not.toBeNull();

  await tap(button('What happened'));
  expect(textOf('dialog[open]')).toContain('Sara draws a card');
  // The player saw that it was their turn before they opened it.
  expect(button('To the table')).toBeNull();
  await show(SCENES.bystander);
  expect(textOf('dialog[open]')).toContain('Answer it?');
  await show(SCENES.turn);
  expect(textOf('dialog[open]')).toContain('You owe 2 turns');
});

test('a phone buzzes for its turn and for a card against it, whatever it holds, unless muted', async () => {
  const vibrate = vi.fn();
  vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive: true } });
  const { show } = await stageRoom();
  const buzzesAfter = async (state: State, event: SeenEvent) => {
    vibrate.mockClear();
    await show(after(state, event));
    await pass(1000);
    return vibrate.mock.calls.length;
  };
  const shuffled: SeenEvent = { type: 'shuffled', seat: 3 };

  await show(SCENES.waiting);
  await tap(button('Mute'));
  expect(button('Mute')?.getAttribute('aria-pressed')).toBe('true');
  expect(await buzzesAfter(SCENES.waiting, { type: 'drew_fatto', seat: 3 })).toBe(0);
  expect(find('.splash')).not.toBeNull();

  await tap(button('Mute'));
  expect(await buzzesAfter(SCENES.turn, { type: 'turn_began', seat: 0, owed: 1 })).toBe(1);
  expect(await buzzesAfter(SCENES.threeBianche, shuffled)).toBe(1);
  expect(await buzzesAfter({ ...SCENES.threeBianche, legal: [{ type: 'allow' }] }, shuffled)).toBe(
    1,
  );
});
