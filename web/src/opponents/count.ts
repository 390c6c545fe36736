// What a room's state adds to this browser's progress.
import type { Game } from '../progress/record';
import { noteGame, noteLevel } from '../progress/store.svelte';
import { isFriend } from '../room/prefs.svelte';
import type { Character, State } from '../wire';

const isPractice = (state: State): boolean => state.lesson !== null || state.room.retry === true;

/** The characters that the viewer faces, if no other person was dealt in. */
export function rivalsOf(state: State): Character[] {
  const { view, seat, room } = state;
  if (!view || seat === null || isPractice(state)) return [];
  const others = room.players.slice(0, view.alive.length).filter((_, other) => other !== seat);
  if (others.some(({ bot }) => !bot)) return [];
  return [...new Set(others.flatMap(({ character }) => character ?? []))];
}

/** A game is decided for the viewer once they are out, so leaving then does not spare them the loss. */
export function resultOf(state: State): Pick<Game, 'against' | 'won'> | null {
  const { view, seat, room } = state;
  const against = rivalsOf(state);
  if (!view || seat === null || against.length === 0) return null;
  if (room.rules.no_deck) return null;
  // All but one get through a round, which says little about any of them.
  if (room.rules.first_out_loses && view.alive.length > 2) return null;
  const won = view.alive[seat] === true;
  return won && view.phase !== 'over' ? null : { against, won };
}

/** The on-screen challenge that the viewer has just passed. */
export function passOf(state: State): { kind: string; level: number } | null {
  const { challenge, seat } = state;
  if (challenge?.task.type !== 'screen' || isPractice(state)) return null;
  const passed = challenge.passed && challenge.seat === seat && !challenge.by_bot;
  return passed ? { kind: challenge.task.kind, level: challenge.level } : null;
}

/** A room's code comes round again and a token does not, but a file must not give the token away. */
function mark(token: string): string {
  const hash = [...token].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 0);
  return (hash >>> 0).toString(36);
}

/** May be given the same state any number of times. */
export function count(code: string, token: string, state: State): void {
  if (isFriend(token)) return;
  const [result, pass] = [resultOf(state), passOf(state)];
  const id = `${code}.${mark(token)}.${state.room.game}`;
  if (result) noteGame({ id, at: Date.now(), ...result });
  if (pass) noteLevel(pass.kind, pass.level);
}
