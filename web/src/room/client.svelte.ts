import { isRoomLost, type Failure } from '../failure';
import { backend, type Connection, type ConnectionListener, type Hindrance } from '../net';
import type {
  ClientMessage,
  Drawing,
  Move,
  Player,
  Reaction,
  Refusal,
  Remark,
  SeenEvent,
  ServerMessage,
  State,
  TracePoint,
  Trap,
} from '../wire';
import { tellApart } from '../ui/names';
import { Departure } from './departure';
import { edited, isEdit, stillPending, type Edit } from './edits';
import { numbered } from './namesakes';
import { currentPrefs } from './prefs.svelte';
import { changeSeat } from './seats';
import { learn, unknownTo } from './seen';
import { Suspense } from './suspense.svelte';

const LOG_LENGTH = 300;
const ENDINGS: Failure['code'][] = [
  'unknown_token',
  'removed',
  'replaced',
  'claim_declined',
  'too_many_spectators',
  'page_outdated',
  'allowance_spent',
];
/** Two of these in a row are meant. Two of any other message are a double tap. */
const REPEATABLE: ClientMessage['type'][] = ['add_bot', 'answer', 'react', 'profile'];
/** The room may take an edit in another form than was foreseen, and then no state matches it. */
const EDIT_SHOWN_MS = 5_000;

/** What a room tells its listeners as it happens. None of it is told again after a reconnection. */
export type Happening =
  | { type: 'events'; events: SeenEvent[]; state: State }
  | { type: 'reaction'; player: number; reaction: Reaction }
  | { type: 'left_offline' }
  | { type: 'unsaved' }
  | { type: 'refused'; refusal: Failure };

/** One room as this browser sees it. It holds no rules: it shows states and sends messages. */
export class RoomClient {
  #received: State | null = $state.raw(null);
  /** Sent and not yet answered, oldest first. */
  #edits: Edit[] = $state.raw([]);
  /** A `hold` has been sent, and nothing has come back. */
  #isHolding = $state(false);

  /** Null until the room has answered. Namesakes are numbered, and this browser's edits and hold show at once. */
  readonly state: State | null = $derived(
    this.#received && {
      ...this.#received,
      ...(this.#isHolding && { held_by: this.#received.seat ?? undefined }),
      room: this.#edits.reduce(edited, this.#received.room),
    },
  );
  /** When `state` came, by `performance.now()`. Its timer counts from then. */
  receivedAt = $state(0);
  /** When `state` was put on screen, which is later if it was held back. */
  shownAt = 0;
  readonly suspense = new Suspense((state, receivedAt) => this.#show(state, receivedAt));
  /** This game's events, oldest first. */
  log: SeenEvent[] = $state.raw([]);
  #traced: { prompt: number; points: TracePoint[] } | null = $state.raw(null);
  /** What the player's fingers have done in this challenge, as far as the room has told. */
  readonly trace: TracePoint[] = $derived(
    this.#traced && this.#traced.prompt === this.#received?.prompt ? this.#traced.points : [],
  );
  /** The evening's, oldest first, as of the last time that no game ran. */
  drawings: Drawing[] = $state.raw([]);
  /** This game's latest, and when it came. */
  remark: (Remark & { at: number }) | null = $state.raw(null);
  /** The one behind the latest exit, if it was told. */
  trap: Trap | null = $state.raw(null);
  online = $state(false);
  /** Why it is not online, if that is known. */
  hindrance: Hindrance | null = $state.raw(null);
  /** Why this browser has no place in the room any more. */
  ended: Failure | null = $state.raw(null);

  readonly #connection: Connection;
  /** Takes the connection over when the player leaves, and outlives the screen. */
  #departure: Departure | undefined;
  #editsLapse: ReturnType<typeof setTimeout> | undefined;
  /** The last message, as JSON, until anything comes back. */
  #unanswered: string | undefined;
  #listeners: ((happening: Happening) => void)[] = [];
  /** `harmless` if nothing is lost by its coming too late. */
  #lastAnswer: { prompt: number; playsCard: boolean; harmless: boolean } | undefined;

  /** Without a token it watches. The seat that `from` holds, or has lost, moves to `token` first. */
  constructor(
    readonly code: string,
    readonly token: string | null,
    from?: string,
  ) {
    const own: ConnectionListener = {
      hello: () => ({
        type: 'hello',
        token: token ?? undefined,
        from: this.#received ? undefined : from,
        prefs: currentPrefs(token),
      }),
      received: (message) => this.#receive(message),
      dropped: () => this.#dropped(),
    };
    const listener = (): ConnectionListener => this.#departure ?? own;
    this.#connection = backend.connect(code, {
      hello: () => listener().hello(),
      received: (message) => listener().received(message),
      dropped: () => listener().dropped(),
      unsaved: () => this.#tell({ type: 'unsaved' }),
      storageLost: () => (this.ended = { code: 'storage_lost' }),
      hindered: (why) => (this.hindrance = why),
    });
  }

  /** Whether other devices can come into this room. */
  get invites(): boolean {
    return backend.invitesTo(this.code);
  }

  /** Whose seat it lost while it was offline, if it can take that back. */
  get lostSeat(): number | undefined {
    const { ended } = this;
    return ended && 'can_take_back' in ended && ended.can_take_back ? ended.player : undefined;
  }

  get me(): Player | undefined {
    return this.state?.room.players.find(({ id }) => id === this.state?.you?.id);
  }

  /** Who hosts now: the owner, or someone in their place while they are away. */
  get host(): Player | undefined {
    return this.state?.room.players.find(({ id }) => id === this.state?.room.host);
  }

  get owner(): Player | undefined {
    return this.state?.room.players.find(({ id }) => id === this.state?.room.owner);
  }

  get isOwner(): boolean {
    return this.me !== undefined && this.me === this.owner;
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
    const text = JSON.stringify(message);
    const repeats = REPEATABLE.includes(message.type) && !('character' in message);
    if (text === this.#unanswered && !repeats) return;
    if ('prompt' in message) {
      const { prompt } = message;
      const playsCard = message.type === 'move' && message.move.type !== 'allow';
      const isDouble = prompt === this.#lastAnswer?.prompt && this.#lastAnswer.playsCard;
      this.#lastAnswer = { prompt, playsCard, harmless: !playsCard || isDouble };
    }
    if (!this.#connection.send(message)) {
      return this.#tell({ type: 'refused', refusal: { code: 'offline' } });
    }
    this.#unanswered = text;
    if (message.type === 'hold') this.#isHolding = true;
    if (isEdit(message)) this.#foresee(message);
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

  /** Hands the seat to a bot or, outside a game, gives it up: now, or once the room can be told. */
  leave(): void {
    const { code, token } = this;
    if (!token) return this.close();
    if (!this.online) this.#tell({ type: 'left_offline' });
    // Only a running game is there to come back to.
    if (!this.dealtIn) changeSeat(token, { liveAt: undefined });
    this.#departure ??= new Departure({ code, token }, this.#connection);
  }

  close(): void {
    if (!this.#departure) this.#connection.close();
  }

  #foresee(edit: Edit): void {
    this.#edits = [...this.#edits, edit];
    clearTimeout(this.#editsLapse);
    this.#editsLapse = setTimeout(() => (this.#edits = []), EDIT_SHOWN_MS);
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'state') this.suspense.receive(message);
    else if (message.type === 'reaction') this.#tell(message);
    else if (message.type === 'error') this.#refused(message);
    else if (message.type === 'trace') {
      const earlier = this.#traced?.points.slice(0, message.from) ?? [];
      this.#traced = { prompt: message.prompt, points: [...earlier, ...message.points] };
    }
  }

  #show(sent: State, receivedAt: number): void {
    const before = this.#received;
    // The answer to `hello` is always taken: a server restored from a backup counts from lower down.
    if (!sent.log && before && sent.seq < before.seq) return;
    const [players, departed] = [
      sent.room.players.map(numbered),
      sent.room.departed?.map(numbered),
    ];
    const state = { ...sent, room: { ...sent.room, players, departed } };
    tellApart([...players, ...(departed ?? [])].map(({ name }) => name));
    const earlier = state.room.game === before?.room.game ? this.log : [];
    this.log = state.log ?? [...earlier, ...state.events].slice(-LOG_LENGTH);
    const hasJustEnded = state.view?.phase === 'over' && before?.view?.phase !== 'over';
    if (state.remark) this.remark = { ...state.remark, at: performance.now() };
    else if (hasJustEnded || state.room.game !== before?.room.game) this.remark = null;
    if (state.events.some(({ type }) => type === 'out')) this.trap = state.trap ?? null;
    // A server that restarts offers the challenge afresh.
    if (state.log && state.challenge?.stage === 'ready') this.#traced = null;
    if (state.drawings ?? state.log) this.drawings = state.drawings ?? [];
    this.#received = state;
    this.#edits = stillPending(this.#edits, state.room);
    this.#noteAnswer();
    this.receivedAt = receivedAt;
    this.shownAt = performance.now();
    this.online = true;
    this.hindrance = null;
    if (state.seen !== undefined) this.#compareSeen(state.seen);
    if (state.events.length > 0) this.#tell({ type: 'events', events: state.events, state });
  }

  /** What does not fit in one message follows when the room has taken that in. */
  #compareSeen(inRoom: string): void {
    learn(inRoom);
    const cards = this.isHost && unknownTo(inRoom);
    if (cards) this.#connection.send({ type: 'seen', cards });
  }

  #noteAnswer(): void {
    this.#unanswered = undefined;
    this.#isHolding = false;
  }

  #dropped(): void {
    this.suspense.end();
    this.online = false;
    this.#edits = [];
    this.#noteAnswer();
  }

  #refused(refusal: Refusal): void {
    this.suspense.end();
    this.#noteAnswer();
    if (this.#edits.length > 0) this.#edits = this.#edits.slice(1);
    // That is the answer to the `hello` of an owner whose seat was freed, and then filled.
    const isShutOut = refusal.code === 'room_full' && !this.online;
    if (ENDINGS.includes(refusal.code) || isRoomLost(refusal) || isShutOut) {
      this.ended = refusal;
      this.close();
    } else if (refusal.code !== 'stale_prompt' || !this.#lastAnswer?.harmless) {
      this.#tell({ type: 'refused', refusal });
    }
  }

  #tell(happening: Happening): void {
    for (const listener of this.#listeners) listener(happening);
  }
}
