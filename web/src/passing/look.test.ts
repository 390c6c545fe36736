import { describe, expect, test } from 'vitest';
import { challengeOf, scene, SCENES } from '../table/fixtures';
import type { ChallengeView, Move, SeenEvent, State, View } from '../wire';
import { follow, lookAt } from './look';
import { askedInWindow, wantedAlone } from './wanted';

// In the fixtures, seat 5 is a bot and a bot is playing for seat 6. These are seat 0's states.
const HERE = [0, 1, 2, 6];
const ALLOW: Move[] = [{ type: 'allow' }];
const DREW: SeenEvent = { type: 'drew', seat: 0, card: 'stop' };
const chain = SCENES.bystander.view?.chain ?? null;

const turnOf = (turn: number): Partial<View> => ({ phase: 'turn', turn, asked: [turn] });
const windowFor = (...asked: number[]): Partial<View> => ({ phase: 'response', chain, asked });
const next = (view: Partial<View>, more: Partial<State> = {}): State =>
  scene([], view, {}, { prompt: 2, ...more });
const onTurn = lookAt(scene([], turnOf(0)), 0);
const stays = (state: State, look = onTurn, here = HERE): boolean =>
  follow(look, state, here) !== null;

function withSecret(secret: string | null): ChallengeView {
  const task = { type: 'table', secret: secret && { it: secret, en: secret } };
  return { ...challengeOf(0), task } as ChallengeView;
}

describe('who is wanted', () => {
  test('is the one seat here that has a choice to make', () => {
    expect(wantedAlone(next(turnOf(2)), HERE)).toBe(2);
    expect(wantedAlone(next({ phase: 'give', turn: 2, asked: [1] }), HERE)).toBe(1);
    expect(wantedAlone(next(turnOf(3)), HERE)).toBeNull();
  });

  test('is nobody in a window, a challenge or a pause, or for a seat that a bot plays', () => {
    expect(wantedAlone(next(windowFor(1)), HERE)).toBeNull();
    expect(wantedAlone(next(turnOf(0), { challenge: challengeOf(0) }), HERE)).toBeNull();
    expect(wantedAlone(scene([], turnOf(0), { paused: true }), HERE)).toBeNull();
    expect(wantedAlone(next(turnOf(6)), HERE)).toBeNull();
  });

  test('a window lists all who are asked and here', () => {
    expect(askedInWindow(next(windowFor(1, 2, 3, 6)), HERE)).toEqual([1, 2]);
    expect(askedInWindow(next(turnOf(1)), HERE)).toEqual([]);
  });
});

describe('a look', () => {
  test('outlasts a draw, so that the card is seen, and a second owed turn', () => {
    expect(stays(next(turnOf(1), { events: [DREW] }))).toBe(true);
    expect(stays(next(turnOf(0)))).toBe(true);
  });

  test('ends by itself after a move that brings nothing to see', () => {
    expect(stays(next(turnOf(1)))).toBe(false);
    expect(stays(next(turnOf(3)))).toBe(false);
    expect(stays(next({ phase: 'give', turn: 0, asked: [1] }))).toBe(false);
  });

  test('goes on while nobody else on the phone needs it', () => {
    expect(stays(next({ phase: 'give', turn: 0, asked: [3] }))).toBe(true);
    expect(stays(next({ ...windowFor(3, 5), turn: 0 }))).toBe(true);
    const alive = [true, false, false, true];
    expect(stays(next({ ...turnOf(3), alive }), onTurn, [0, 1, 2])).toBe(true);
  });

  test('ends when its player is out', () => {
    expect(stays(next({ ...turnOf(3), alive: [false, false, false, true] }), onTurn, [0, 1])).toBe(
      false,
    );
  });

  test('ends at any window that someone else on the phone may answer', () => {
    const waiting = lookAt(scene([], turnOf(3)), 0);
    expect(stays(next(windowFor(1, 3), { events: [DREW] }))).toBe(false);
    expect(stays(next(windowFor(0, 1), { legal: ALLOW }), waiting)).toBe(false);
    expect(stays(next(windowFor(0, 3), { legal: ALLOW }), waiting)).toBe(true);
  });

  test('that holds a window lasts until its player backs out', () => {
    const holding = lookAt(next(windowFor(0, 1)), 0);
    expect(stays(next(windowFor(0, 1), { legal: ALLOW }), holding)).toBe(true);
    expect(stays(next(windowFor(0, 1)), holding)).toBe(false);
    expect(stays(next(windowFor(1), { prompt: 1 }), holding), 'a late state').toBe(true);
    expect(stays(next(turnOf(0), { prompt: 3 }), holding), 'their own turn next').toBe(true);
  });

  test('goes into a challenge only to show a secret, and never comes out of one', () => {
    expect(stays(next({}, { challenge: challengeOf(0) }))).toBe(false);
    expect(stays(next({}, { challenge: withSecret(null) }))).toBe(false);
    const reading = follow(onTurn, next({}, { challenge: withSecret('a frog') }), HERE);
    expect(reading?.during).toBe('challenge');
    const hiding = next({ phase: 'hide', asked: [0] }, { prompt: 3 });
    expect(stays(hiding, reading ?? onTurn)).toBe(false);
  });

  test('ends with its game', () => {
    expect(stays(next({ phase: 'over' }, { events: [DREW] }))).toBe(false);
    expect(stays(scene([], turnOf(0), { game: 2 }))).toBe(false);
    expect(stays(next({}, { view: null }))).toBe(false);
  });
});
