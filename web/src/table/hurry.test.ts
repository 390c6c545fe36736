import { expect, test } from 'vitest';
import type { Player, State } from '../wire';
import { challengeOf, scene, SCENES } from './fixtures';
import { hurryOf } from './hurry';

/** What the host is offered while seat 2 is asked. */
function offer(player: Partial<Player>, more: Partial<State> = {}) {
  const players = SCENES.turn.room.players.map((seated) => ({ ...seated, ...player }));
  const state = scene([], { turn: 2, asked: [2] }, { players }, { move_for_in_ms: 4000, ...more });
  const hurry = hurryOf(state);
  return hurry && [hurry.player.name, hurry.effect, hurry.waitMs];
}

test('someone who is there gets time to think, and someone offline does not', () => {
  expect(offer({})).toEqual(['Sara', 'botMoves', 4000]);
  expect(offer({ online: false })).toEqual(['Sara', 'botMoves', 0]);
});

test('a challenge is started for someone who is there, even on autopilot', () => {
  const challenge = challengeOf(2);
  expect(offer({}, { challenge })).toEqual(['Sara', 'startsChallenge', 4000]);
  expect(offer({ autopilot: true }, { challenge })).toEqual(['Sara', 'startsChallenge', 4000]);
  expect(offer({ online: false }, { challenge })).toEqual(['Sara', 'botTries', 0]);
});

test('nothing is offered that the room would refuse, or that a bot is doing already', () => {
  expect(offer({ online: false }, { move_for_in_ms: undefined })).toBeNull();
  expect(offer({ autopilot: true })).toBeNull();
  expect(offer({ bot: 'easy' })).toBeNull();
  expect(hurryOf({ ...SCENES.paused, move_for_in_ms: 0 })).toBeNull();
});
