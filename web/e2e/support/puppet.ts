import { EventEmitter, once } from 'node:events';
import type { ClientMessage, Move, Refusal, SeenEvent, ServerMessage, State } from '../../src/wire';

const PATIENCE_MS = 60_000;

/** A refusal that no lateness explains: the message should never have been sent. */
export function isSendersFault(message: ServerMessage | Refusal): boolean {
  return 'code' in message && ['illegal_move', 'bad_request'].includes(message.code);
}

/** A player on a bare socket, which costs far less than a browser. */
export class Puppet {
  state!: State;
  readonly refusals: Refusal[] = [];
  readonly events: SeenEvent[] = [];
  readonly #socket: WebSocket;
  readonly #heard = new EventEmitter().setMaxListeners(0);

  private constructor(url: string, token?: string) {
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => this.send({ type: 'hello', token });
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === 'state') this.events.push(...message.events);
      if (message.type === 'error') this.refusals.push(message);
      if (message.type === 'pong') this.#heard.emit('pong');
      if (message.type !== 'state') return;
      this.state = message;
      this.#heard.emit('state');
    };
  }

  static async connect(url: string, token?: string): Promise<Puppet> {
    const puppet = new Puppet(url, token);
    await puppet.until(() => true);
    return puppet;
  }

  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  move(move: Move): void {
    this.send({ type: 'move', prompt: this.state.prompt, move });
  }

  /** Sends a message, waits until the room has dealt with it, and fails if it was refused. */
  async change(message: ClientMessage): Promise<void> {
    const { length: earlier } = this.refusals;
    this.send(message);
    this.send({ type: 'ping' });
    await once(this.#heard, 'pong', { signal: AbortSignal.timeout(PATIENCE_MS) });
    const refusal = this.refusals[earlier];
    if (refusal) throw new Error(`${message.type} was refused: ${JSON.stringify(refusal)}`);
  }

  /** The first state, from the present one on, of which `holds` is true. */
  until(holds: (state: State) => unknown): Promise<State> {
    const late = new Error(`no state came with ${holds}`);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        late.message += `; refusals: ${JSON.stringify(this.refusals)}`;
        reject(late);
      }, PATIENCE_MS).unref();
      const check = () => {
        if (!this.state || !holds(this.state)) return;
        clearTimeout(timer);
        this.#heard.off('state', check);
        resolve(this.state);
      };
      this.#heard.on('state', check);
      check();
    });
  }

  /** From now on it makes the move that `choose` returns, if any, whenever it is asked. */
  autoplay(choose: (state: State) => Move | undefined): void {
    let answered: number | undefined;
    const answer = () => {
      const { legal, prompt } = this.state;
      // A pause takes the moves away, and the same prompt is asked again after it.
      if (legal.length === 0) answered = undefined;
      const move = legal.length > 0 && prompt !== answered ? choose(this.state) : undefined;
      if (!move) return;
      answered = prompt;
      this.move(move);
    };
    this.#heard.on('state', answer);
    answer();
  }

  close(): void {
    this.#socket.close();
  }
}
