import { EventEmitter } from 'node:events';
import type { ClientMessage, Move, Refusal, SeenEvent, ServerMessage, State } from '../../src/wire';

const PATIENCE_MS = 60_000;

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

  /** Sends a message that changes the room, and waits until a later state has come. */
  async change(message: ClientMessage): Promise<void> {
    const { seq } = this.state;
    this.send(message);
    await this.until((state) => state.seq > seq);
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
    const answer = () => {
      const move = this.state.legal.length > 0 ? choose(this.state) : undefined;
      if (move) this.move(move);
    };
    this.#heard.on('state', answer);
    answer();
  }

  close(): void {
    this.#socket.close();
  }
}
