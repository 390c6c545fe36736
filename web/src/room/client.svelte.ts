import type { Failure } from '../failure';
import { backend, type Connection } from '../net';
import type {
  ClientMessage,
  Move,
  Player,
  Reaction,
  Refusal,
  SeenEvent,
  ServerMessage,
  State,
} from '../wire';
import { currentPrefs } from './prefs.svelte';
import { dropSeat } from './seats';

const LOG_LENGTH = 300;
const SEAT_LOST: Failure['code'][] = ['unknown_token', 'removed', 'no_such_room'];
const ENDINGS = [...SEAT_LOST, 'replaced', 'too_many_spectators', 'unreadable_room'];

/** What a room tells its listeners as it happens. None of it is told again after a reconnection. */
export type Happening =
  | { type: 'events'; events: SeenEvent[]; state: State }
  | { type: 'reaction'; player: number; reaction: Reaction }
  | { type: 'refused'; refusal: Failure };

/** One room as this browser sees it. It holds no rules: it shows states and sends messages. */
export class RoomClient {
  /** Null until the server has answered. */
  state: State | null = $state.raw(null);
  /** When `state` came, by `performance.now()`. Its timer counts from then. */
  receivedAt = $state(0);
  /** This game's events, oldest first. */
  log: SeenEvent[] = $state.raw([]);
  online = $state(false);
  /** Why this browser has no place in the room any more. */
  ended: Failure | null = $state.raw(null);

  readonly #connection: Connection;
  #listeners: ((happening: Happening) => void)[] = [];
  /** `harmless` if nothing is lost by its coming too late. */
  #lastAnswer: { prompt: number; harmless: boolean } | undefined;

  /** Without a token it watches. */
  constructor(
    readonly code: string,
    readonly token: string | null,
  ) {
    this.#connection = backend.connect(code, {
      hello: () => ({ type: 'hello', token: token ?? undefined, prefs: currentPrefs() }),
      received: (message) => this.#receive(message),
      dropped: () => (this.online = false),
    });
  }

  get me(): Player | undefined {
    return this.state?.room.players.find(({ id }) => id === this.state?.you?.id);
  }

  get isHost(): boolean {
    return this.state?.you?.host ?? false;
  }

  /** A game has been dealt and is not over. */
  get playing(): boolean {
    const phase = this.state?.view?.phase;
    return phase !== undefined && phase !== 'over';
  }

  /** This browser has a seat in the game that is being played. */
  get dealtIn(): boolean {
    return this.playing && this.state?.seat !== null;
  }

  send(message: ClientMessage): void {
    if ('prompt' in message) {
      const { prompt } = message;
      const playsCard = message.type === 'move' && message.move.type !== 'allow';
      this.#lastAnswer = { prompt, harmless: !playsCard || prompt === this.#lastAnswer?.prompt };
    }
    if (!this.#connection.send(message))
      this.#tell({ type: 'refused', refusal: { code: 'offline' } });
  }

  /** Answers the prompt on screen. */
  move(move: Move): void {
    if (this.state) this.send({ type: 'move', prompt: this.state.prompt, move });
  }

  /** Returns the function that stops listening, so an effect can return it. */
  listen(listener: (happening: Happening) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Hands the seat to a bot or, outside a game, gives it up. While offline it is only left empty. */
  leave(): void {
    const told = this.online && this.#connection.send({ type: 'leave' });
    if (told && !this.dealtIn && this.token) dropSeat(this.token);
    this.close();
  }

  close(): void {
    this.#connection.close();
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'state') this.#show(message);
    else if (message.type === 'reaction') this.#tell(message);
    else if (message.type === 'error') this.#refused(message);
  }

  #show(state: State): void {
    // The answer to `hello` is always taken: a server restored from a backup counts from lower down.
    if (!state.log && this.state && state.seq < this.state.seq) return;
    // The seat was given up on another device, or has lapsed.
    if (this.token && !state.you) dropSeat(this.token);
    const earlier = state.room.game === this.state?.room.game ? this.log : [];
    this.log = state.log ?? [...earlier, ...state.events].slice(-LOG_LENGTH);
    this.state = state;
    this.receivedAt = performance.now();
    this.online = true;
    if (state.events.length > 0) this.#tell({ type: 'events', events: state.events, state });
  }

  #refused(refusal: Refusal): void {
    if (this.#endIfFinal(refusal)) return;
    if (refusal.code === 'stale_prompt' && this.#lastAnswer?.harmless) return;
    this.#tell({ type: 'refused', refusal });
  }

  #endIfFinal(failure: Failure): boolean {
    if (!ENDINGS.includes(failure.code)) return false;
    if (this.token && SEAT_LOST.includes(failure.code)) dropSeat(this.token);
    this.ended = failure;
    this.close();
    return true;
  }

  #tell(happening: Happening): void {
    for (const listener of this.#listeners) listener(happening);
  }
}
