import { LAST_LEVEL } from '../limits';
import type { RoomClient } from '../room/client.svelte';
import type { ChallengeTask, ChallengeView, State } from '../wire';
import { isForHands } from './kinds';

/** All that a challenge needs of a room. On a shared phone it stands for several seats. */
export type ChallengeClient = Pick<
  RoomClient,
  'state' | 'receivedAt' | 'online' | 'send' | 'trace'
> & {
  /** Whether this seat is on the phone too, whichever one `state` is for. */
  holds?: (seat: number) => boolean;
};

/** The same room for a tapped puzzle whose answers go another way. */
export function sendingBy(
  client: () => ChallengeClient,
  send: ChallengeClient['send'],
): ChallengeClient {
  return {
    get state() {
      return client().state;
    },
    get receivedAt() {
      return client().receivedAt;
    },
    get online() {
      return client().online;
    },
    trace: [],
    send,
  };
}

export type TableTask = Extract<ChallengeTask, { type: 'table' }>;
export type ScreenTask = Extract<ChallengeTask, { type: 'screen' }>;

/** A challenge from where one viewer sits. */
export interface Cast {
  challenge: ChallengeView;
  state: State;
  /** The name of whoever is trying. */
  name: string;
  role: 'player' | 'judge' | 'watcher';
  /** Whether this device makes the sounds: with every phone at it, a room would echo. */
  audible: boolean;
}

/**
 * Whether this viewer can try the puzzle too. A bot's is in fast-forward, the last level has no end,
 * and hands are there to be watched.
 */
export function mayTryAlongside({
  challenge: { seat, by_bot, level, task },
  state,
}: Cast): boolean {
  if (task.type === 'screen' && isForHands(task.kind)) return false;
  return seat !== state.seat && !by_bot && level < LAST_LEVEL;
}

export function castOf(state: State, challenge: ChallengeView, aloud: boolean): Cast {
  const { seat, task, by_bot } = challenge;
  let role: Cast['role'] = 'watcher';
  if (state.seat === seat && !by_bot) role = 'player';
  else if (task.type === 'table' && task.judges.some((s) => s === state.seat)) role = 'judge';
  const name = state.room.players[seat]?.name ?? '';
  return { challenge, state, name, role, audible: aloud || role === 'player' || state.room.solo };
}
