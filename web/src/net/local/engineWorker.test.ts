import { expect, test, vi } from 'vitest';
import { readers } from '../../readers.svelte';
import { EngineWorker } from './engineWorker';

const remote = vi.hoisted(() => ({ start: async () => undefined, chooseCards: vi.fn() }));
vi.mock('comlink', () => ({ proxy: Object, transfer: Object, wrap: () => remote }));
// Without an engine, the cards' addresses and the worker's class are one stand-in module.
vi.mock('fatto-cards', () => ({
  default: Object.assign(function () {}, { en: 'cards.en', fr: 'cards.fr' }),
}));
vi.mock('./store', () => ({
  RoomStore: class {
    read = vi.fn();
  },
}));

test('a guest’s cards are fetched only once their room is open', async () => {
  vi.stubGlobal('fetch', async () => new Response('engine'));
  readers.set({ token: 'guest', name: 'Zoé', language: 'fr' });
  const worker = new EngineWorker();
  await worker.call(async () => undefined);
  readers.seat('guest');
  await worker.call(async () => undefined);
  await worker.call(async () => undefined);
  expect(remote.chooseCards.mock.calls).toEqual([[['cards.en']], [['cards.en', 'cards.fr']]]);
});
