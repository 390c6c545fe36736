import { expect, test } from 'vitest';
import { progress } from '../progress/store.svelte';
import { nameFriend } from '../room/prefs.svelte';
import { challengeOf, scene, watched } from '../table/fixtures';
import type { ChallengeView, Character, Player, State } from '../wire';
import { count, passOf, resultOf } from './count';
import { nextOpponent, standingAgainst } from './standing';

type Other = Character | 'bot' | 'person';

/** The viewer in seat 0, and `others`. Those beyond `alive` came late. */
function table(others: Other[], alive: boolean[], first_out_loses = false): State {
  const { room } = scene([]);
  const players = (['person', ...others] as const).map((who, id): Player => {
    const character = who === 'person' || who === 'bot' ? undefined : who;
    return { ...(room.players[0] as Player), id, bot: who === 'person' ? null : 'easy', character };
  });
  const over = first_out_loses || alive.filter(Boolean).length === 1;
  const rules = { ...room.rules, first_out_loses };
  return scene([], { alive, phase: over ? 'over' : 'turn' }, { players, rules });
}

test('a game counts once it is decided for a player who is alone among bots', () => {
  expect(resultOf(table(['tino'], [true, true]))).toBeNull();
  expect(resultOf(table(['tino'], [true, false]))).toEqual({ against: ['tino'], won: true });
  expect(resultOf(table(['tino', 'person'], [true, false]))?.won).toBe(true);
  expect(resultOf(table(['tino', 'bot', 'lola', 'tino'], [false, true, true, true, true]))).toEqual(
    {
      against: ['tino', 'lola'],
      won: false,
    },
  );
  expect(resultOf(table(['tino'], [true, false], true))?.won).toBe(true);
});

test('no game counts with other people, without characters, with no cards, as a big round or as practice', () => {
  const won = table(['tino'], [true, false]);
  const states = [
    table(['tino', 'person'], [true, false, false]),
    table(['bot'], [true, false]),
    table(['tino', 'lola'], [true, false, true], true),
    { ...won, lesson: 'done' as const },
    { ...won, room: { ...won.room, retry: true } },
    {
      ...won,
      room: { ...won.room, rules: { ...won.room.rules, no_deck: 'just_challenges' as const } },
    },
    { ...won, view: null },
    watched(won),
  ];
  expect(states.map(resultOf)).toEqual(states.map(() => null));
});

test('only a challenge that the player passed themselves gives a level', () => {
  const after = (change: Partial<ChallengeView>, more?: Partial<State>) => {
    const challenge = { ...challengeOf(0), stage: 'result' as const, passed: true, level: 2 };
    return passOf(scene([], {}, {}, { challenge: { ...challenge, ...change }, ...more }));
  };
  expect(after({})).toEqual({ kind: 'sums', level: 2 });
  for (const change of [{ passed: false }, { passed: null }, { seat: 1 }, { by_bot: true }]) {
    expect(after(change)).toBeNull();
  }
  expect(after({}, { lesson: 'rescue' })).toBeNull();
});

test('a rematch and a room with a reused code are new games, and a friend’s is none', () => {
  const won = table(['tino'], [true, false]);
  const rematch = { ...won, room: { ...won.room, game: won.room.game + 1 } };
  nameFriend('friend', 'Luca');
  for (const state of [won, won, rematch, rematch]) count('KMNP', 'secret', state);
  count('KMNP', 'another', won);
  count('KMNP', 'friend', won);
  expect(progress().games).toHaveLength(3);
  expect(JSON.stringify(progress())).not.toContain('secret');
});

const games = (...results: [string, boolean][]) =>
  results.map(([character, won], at) => ({ id: `${at}`, at, against: [character], won }));
const wins = (...characters: Character[]) =>
  games(...characters.map((character): [string, boolean] => [character, true]));

test('a streak is against one character, and ends with a loss to it', () => {
  const results = [true, true, true, false, true].map((won): [string, boolean] => ['tino', won]);
  const played = games(...results, ['lola', false], ['tino', true]);
  expect(standingAgainst('tino', played)).toEqual({ games: 6, wins: 5, streak: 2, best: 3 });
});

test('the next opponent is above the strongest beaten, then whoever was skipped', () => {
  expect(nextOpponent(games(['ciccio', false], ['later_character', true]))).toBe('ciccio');
  expect(nextOpponent(wins('tino'))).toBe('gazza');
  expect(nextOpponent(wins('ciccio', 'prof'))).toBe('nonna');
  expect(nextOpponent(wins('ciccio', 'nonna', 'tino', 'gazza', 'lola', 'prof'))).toBe('prof');
});
