import { proxy, transfer, wrap, type Remote } from 'comlink';
import cardUrls from 'fatto-cards';
import engineUrl from 'fatto-engine/engine_bg.wasm?url';
import { Refused, type Failure } from '../../failure';
import { readers } from '../../readers.svelte';
import type { WorkerCalls } from './calls';
import { RoomStore } from './store';
import BundledWorker from './worker?worker';

const store = proxy(new RoomStore());

/** The page does it while the worker's script loads, which saves a round trip. */
async function downloadEngine(): Promise<ArrayBuffer> {
  const response = await fetch(engineUrl).catch(() => null);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (!bytes) throw new Refused({ code: 'engine_stopped' });
  return transfer(bytes, [bytes]);
}

/** A worker with the engine in it, as the page sees it. After a panic it is of no more use. */
export class EngineWorker {
  readonly #worker: Worker;
  readonly #remote: Remote<WorkerCalls>;
  readonly #started: Promise<void>;
  readonly #stop = new AbortController();
  /** Of every language that has been wanted. */
  readonly #cards = new Set<string>();
  readonly stopped: AbortSignal = this.#stop.signal;

  constructor() {
    if (!('WebAssembly' in globalThis)) throw new Refused({ code: 'no_engine' });
    this.#worker = new BundledWorker();
    this.#worker.onerror = () => this.stop();
    this.#remote = wrap(this.#worker);
    this.#started = downloadEngine().then((engine) =>
      this.#settle(this.#remote.start(engine, store)),
    );
    this.#started.catch(() => this.stop());
    // Opens the database meanwhile.
    void store.read('');
  }

  /** Calls reach the worker in the order in which they were made. */
  async call<T>(call: (remote: Remote<WorkerCalls>) => Promise<T>): Promise<T> {
    await this.#started;
    const known = this.#cards.size;
    for (const language of [document.documentElement.lang, ...readers.present()]) {
      this.#cards.add(cardUrls[language] ?? cardUrls.en);
    }
    if (this.#cards.size > known) void this.#remote.chooseCards([...this.#cards]);
    return this.#settle(call(this.#remote));
  }

  stop(): void {
    this.#worker.terminate();
    this.#stop.abort();
  }

  #settle<T>(answer: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const lost = (): void => reject(new Refused({ code: 'engine_stopped' }));
      if (this.stopped.aborted) return lost();
      this.stopped.addEventListener('abort', lost);
      answer
        .then(resolve, (thrown: unknown) => {
          if (typeof thrown === 'string') return reject(new Refused(JSON.parse(thrown) as Failure));
          this.stop();
          reportError(thrown);
        })
        .finally(() => this.stopped.removeEventListener('abort', lost));
    });
  }
}

let shared: EngineWorker | undefined;

/** The worker that runs this tab's rooms. One that has stopped is replaced. */
export function roomsWorker(): EngineWorker {
  if (!shared || shared.stopped.aborted) shared = new EngineWorker();
  return shared;
}
