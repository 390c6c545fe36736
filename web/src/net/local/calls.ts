// What the page and the worker say to each other.
import type { Failure } from '../../failure';
import type { Pack } from '../../wire';
import type { Identity } from '../backend';
import type { RoomTexts, Store } from './storedRoom';

/** What a connection hears from its room. `closed` is the last. */
export type News = { type: 'message'; text: string } | { type: 'unsaved' } | { type: 'closed' };

export type Hear = (news: News) => void;

/** A failure is thrown as its JSON, as by the engine. Anything else thrown ends the worker. */
export interface RoomCalls {
  make(code: string, token: string, owner: Identity): Promise<void>;
  join(code: string, token: string, friend: Identity, beside: string): Promise<void>;
  /** Leaves the room with whichever tab runs it. */
  read(code: string): Promise<RoomTexts>;
  /** Ends the room in every tab, and deletes it. */
  forget(code: string): Promise<void>;
  setPack(code: string, token: string, pack: Pack | null): Promise<void>;
  /** `client` names the connection in the calls below. */
  connect(code: string, client: number, hear: Hear): Promise<void>;
  send(code: string, client: number, text: string): Promise<void>;
  disconnect(code: string, client: number): Promise<void>;
}

/** Results are the engine's JSON. */
export interface WorkerCalls extends RoomCalls {
  /** Comes before every other call. */
  start(engine: ArrayBuffer, store: Store): Promise<void>;
  /** Comes next, and again when the page gains a language: a file for each. */
  chooseCards(urls: string[]): void;
  daily(log: string): Promise<string>;
  review(room: RoomTexts, token: string): Promise<string>;
  workOut(deferred: string): Promise<string>;
}

export function refuse(failure: Failure): never {
  throw JSON.stringify(failure);
}
