// The rooms that this tab runs.
import { refuse, type RoomCalls } from './calls';
import { loadCards } from './cards';
import { RunningRoom } from './runningRoom';
import type { Reading, Store, StoredRoom } from './storedRoom';

type Taking = Pick<StoredRoom, 'code' | 'epoch'>;

let store: Store;
const rooms = new Map<string, RunningRoom>();
let queue: Promise<unknown> = Promise.resolve();

export function useStore(pages: Store): void {
  store = pages;
}

/** Nothing may overtake a request while its change is being stored. */
function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

export function later(work: () => void | Promise<void>): void {
  inTurn(work).catch(reportError);
}

// The epoch is what keeps a room to one tab. This only lets the older know before its next write.
const tabs = new BroadcastChannel('fatto.1.rooms');
tabs.onmessage = ({ data: { code, epoch } }: MessageEvent<Taking>) =>
  later(() => {
    const room = running(code);
    if (room && room.stored.epoch <= epoch) room.stop();
  });

function running(code: string): RunningRoom | undefined {
  if (rooms.get(code)?.stopped) rooms.delete(code);
  return rooms.get(code);
}

function found(room: Reading): StoredRoom {
  if (room === 'absent') refuse({ code: 'no_such_room' });
  if (room === 'failed') refuse({ code: 'storage_lost' });
  return room;
}

async function take(code: string): Promise<RunningRoom> {
  await loadCards();
  const stored = found(await store.take(code));
  tabs.postMessage({ code, epoch: stored.epoch } satisfies Taking);
  const room = RunningRoom.from(stored, { store, later });
  rooms.set(code, room);
  return room;
}

async function open(code: string): Promise<RunningRoom> {
  return running(code) ?? take(code);
}

export const roomCalls: RoomCalls = {
  make: (code, token, owner) =>
    inTurn(async () => {
      const room = RunningRoom.empty(code, { store, later });
      await room.handle({ type: 'join', person: owner, token });
      for (const [code, earlier] of rooms) {
        if (earlier.attended) continue;
        earlier.stop();
        rooms.delete(code);
      }
      rooms.set(code, room);
    }),
  join: (code, token, friend, beside) =>
    inTurn(async () => {
      await loadCards();
      return (await open(code)).handle({ type: 'join', person: { ...friend, beside }, token });
    }),
  read: (code) => inTurn(async () => running(code)?.stored ?? found(await store.read(code))),
  forget: (code) =>
    inTurn(() => {
      running(code)?.stop();
      tabs.postMessage({ code, epoch: Infinity } satisfies Taking);
      return store.delete(code);
    }),
  setPack: (code, token, pack) =>
    inTurn(async () => (await open(code)).handle({ type: 'set_pack', token, pack })),
  connect: (code, client, hear) => inTurn(async () => (await open(code)).connect(client, hear)),
  send: (code, client, text) => inTurn(() => running(code)?.send(client, text)),
  disconnect: (code, client) => inTurn(() => running(code)?.disconnect(client)),
};
