import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RoomStore, withChange, type StoredRoom } from './store';

const ROOM: StoredRoom = {
  code: 'A',
  epoch: 1,
  usedAt: 0,
  snapshot: 'first',
  history: ['pack', 'a'],
};

function fillDisk() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

test.each([
  [{ entry: 'b' }, ['pack', 'a', 'b']],
  [{ entry: null }, ['pack', 'a']],
  [{ entry: 'b', trim_history: true }, ['pack', 'b']],
  [{ entry: 'b', clear_history: true }, ['b']],
])('the change %j leaves the history %j', (change, history) => {
  const plain = { seq: 2, snapshot: 'second', clear_history: false, trim_history: false };
  expect(withChange(ROOM, { ...plain, ...change })).toMatchObject({ snapshot: 'second', history });
});

test('only the tab that took a room last can write it', async () => {
  const [older, newer] = [new RoomStore(), new RoomStore()];
  expect(await older.write(ROOM)).toBe('written');
  const taken = await newer.take('A');
  expect(taken).toEqual({ ...ROOM, epoch: 2 });
  expect(await older.write({ ...ROOM, snapshot: 'late' })).toBe('taken');
  expect(await older.read('A')).toEqual(taken);

  await older.take('A');
  expect(await newer.write(taken)).toBe('taken');
  expect(await newer.take('B')).toBeUndefined();
});

test('a room opens from a full disk, and is written again once there is space', async () => {
  const store = new RoomStore();
  await store.write(ROOM);
  const full = fillDisk();
  const room = { ...(await store.take('A')), snapshot: 'second' };
  expect(await store.write(room)).toBe('failed');
  full.mockRestore();
  expect(await store.write(room)).toBe('written');
  expect(await store.read('A')).toEqual({ ...ROOM, epoch: 2, snapshot: 'second' });
});

test('the five rooms that were used last are kept', async () => {
  const store = new RoomStore();
  for (const [usedAt, code] of [...'GFEDGCB'].entries()) {
    if (!(await store.read(code))) await store.makeSpace();
    await store.write({ ...ROOM, code, usedAt });
  }
  expect(await (await openDB('fatto')).getAllKeys('rooms')).toEqual([...'BCDEG']);
});

test('games against bots evict no game among friends, of which few are kept too', async () => {
  const store = new RoomStore();
  for (const [usedAt, code] of [...'ABCDEFGstuvwxyz'].entries()) {
    await store.makeSpace();
    await store.write({ ...ROOM, code, usedAt, shared: code < 'a' || undefined });
  }
  expect(await (await openDB('fatto')).getAllKeys('rooms')).toEqual([...'CDEFGvwxyz']);
});

test('a newer version is not held up, and its database is left alone', async () => {
  const store = new RoomStore();
  await store.write(ROOM);
  const newer = await openDB('fatto', 2);
  expect(await store.write({ ...ROOM, snapshot: 'late' })).toBe('failed');
  expect(await newer.get('rooms', 'A')).toEqual(ROOM);
});
