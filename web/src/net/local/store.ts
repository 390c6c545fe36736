import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { EngineReply } from '../../wire';

const VERSION = 1;
/** Of games against bots, and again of games among friends. */
const MOST_KEPT = 5;

/** The engine's own texts, which carry their version. */
export interface RoomTexts {
  snapshot: string;
  history: string[];
}

export interface StoredRoom extends RoomTexts {
  code: string;
  /** Goes up each time that a tab takes the room. A write with a lower one is refused. */
  epoch: number;
  /** By `Date.now()`. */
  usedAt: number;
  /** Friends have played in it, on this phone. */
  shared?: true;
}

interface Schema extends DBSchema {
  rooms: { key: string; value: StoredRoom; indexes: { usedAt: number } };
}

export function withChange(
  room: StoredRoom,
  change: NonNullable<EngineReply['change']>,
): StoredRoom {
  const kept = change.clear_history ? 0 : change.trim_history ? 1 : undefined;
  const history = room.history.slice(0, kept).concat(change.entry ?? []);
  return { ...room, snapshot: change.snapshot, history, usedAt: Date.now() };
}

/** This browser's rooms, in IndexedDB. Where that is refused or full, nothing here throws. */
export class RoomStore {
  #database: Promise<IDBPDatabase<Schema>> | undefined;

  read(code: string): Promise<StoredRoom | undefined> {
    return this.#try((database) => database.get('rooms', code));
  }

  /** Reads a room, and makes every tab that had it unable to write it. */
  async take(code: string): Promise<StoredRoom | undefined> {
    const next = (room?: StoredRoom): StoredRoom | undefined =>
      room && { ...room, epoch: room.epoch + 1 };
    const taken = await this.#try(async (database) => {
      const { store, done } = database.transaction('rooms', 'readwrite');
      const room = store.get(code).then(next);
      await Promise.all([room.then((room) => room && store.put(room)), done]);
      return room;
    });
    // A full disk can still be read.
    return taken ?? next(await this.read(code));
  }

  /** The room is written whole, so a write that works makes up for those that failed. */
  async write(room: StoredRoom): Promise<'written' | 'taken' | 'failed'> {
    const outcome = await this.#try(async (database) => {
      const { store, done } = database.transaction('rooms', 'readwrite');
      const put = async (): Promise<'written' | 'taken'> => {
        const stored = await store.get(room.code);
        if (stored && stored.epoch > room.epoch) return 'taken';
        await store.put(room);
        return 'written';
      };
      return (await Promise.all([put(), done]))[0];
    });
    return outcome ?? 'failed';
  }

  /** Deletes the rooms that were used longest ago, to leave space for one more. It starts unshared. */
  async makeSpace(): Promise<void> {
    await this.#try(async (database) => {
      const oldestFirst = await database.getAllFromIndex('rooms', 'usedAt');
      const surplus = [
        ...oldestFirst.filter(({ shared }) => !shared).slice(0, 1 - MOST_KEPT),
        ...oldestFirst.filter(({ shared }) => shared).slice(0, -MOST_KEPT),
      ];
      for (const { code } of surplus) await database.delete('rooms', code);
    });
  }

  async #try<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
    try {
      this.#database ??= openDB<Schema>('fatto', VERSION, {
        upgrade(database) {
          database.createObjectStore('rooms', { keyPath: 'code' }).createIndex('usedAt', 'usedAt');
        },
        // A newer version in another tab is waiting to migrate it.
        blocking: () => this.#close(),
      });
      return await work(await this.#database);
    } catch {
      // Safari loses its connection while a page sleeps, and a new one works.
      this.#close();
      return undefined;
    }
  }

  #close(): void {
    this.#database?.then((database) => database.close()).catch(() => undefined);
    this.#database = undefined;
  }
}
