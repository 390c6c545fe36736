import { expose } from 'comlink';
import init, { readPack, tableCards } from 'fatto-engine';
import { refuse, type WorkerCalls } from './calls';
import { roomCalls } from './rooms';
import { restore } from './runningRoom';

const calls: WorkerCalls = {
  ...roomCalls,
  async start() {
    // A download that fails is a `TypeError`.
    await init().catch((error) =>
      refuse({ code: error instanceof TypeError ? 'engine_stopped' : 'no_engine' }),
    );
  },
  readPack,
  tableCards,
  review: (room, token) => restore(room).review(token),
};

expose(calls);
