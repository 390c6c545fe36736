import { expose } from 'comlink';
import { daily, workOut } from 'fatto-engine/engine.js';
import type { WorkerCalls } from './calls';
import { chooseCards } from './cards';
import { loadRest, startEngine } from './rest';
import { later, roomCalls, useStore } from './rooms';
import { restore } from './runningRoom';

const PATIENCE_MS = 3_000;

const calls: WorkerCalls = {
  ...roomCalls,
  async start(engine, store) {
    useStore(store);
    await startEngine(engine);
  },
  chooseCards(urls) {
    const replaced = chooseCards(urls);
    // No card is dealt meanwhile, or it would lack the new language for good. But a stalled line stops no game.
    later(() =>
      Promise.race([replaced, new Promise<void>((done) => setTimeout(done, PATIENCE_MS))]),
    );
  },
  daily: (log) => loadRest().then(() => daily(log)),
  review: (room, token) => loadRest().then(() => restore(room).review(token)),
  workOut: (deferred) => loadRest().then(() => workOut(deferred)),
};

expose(calls);
