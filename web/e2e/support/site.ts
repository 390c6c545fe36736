import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Page } from '@playwright/test';

const SUB_PATH = '/games/fatto/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** A plain file host on loopback, with the site in `FATTO_SITE` under a sub-path. */
export class Site {
  url = '';
  /** Requests for anything but the site's files. */
  readonly missed: string[] = [];
  readonly #host = createServer((request, response) => void this.#serve(request, response));

  /** Set `folder` to publish another build. */
  private constructor(public folder: string) {}

  static async start(): Promise<Site> {
    const folder = process.env.FATTO_SITE;
    if (!folder)
      throw new Error('Build the site with scripts/site DIR, and set FATTO_SITE to DIR.');
    const site = new Site(folder);
    await once(site.#host.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${(site.#host.address() as AddressInfo).port}${SUB_PATH}`;
    return site;
  }

  async stop(): Promise<void> {
    if (!this.#host.listening) return;
    this.#host.close().closeAllConnections();
    await once(this.#host, 'close');
  }

  async #serve({ url = '' }: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(url, this.url);
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const file = await readFile(join(this.folder, name)).catch(() => null);
    if (!file || !pathname.startsWith(SUB_PATH)) {
      this.missed.push(url);
      return void response.writeHead(404).end();
    }
    // Or the browser's own cache could stand in for the service worker's.
    const headers = { 'cache-control': 'no-store', 'content-type': TYPES[extname(name)] ?? '' };
    response.writeHead(200, headers).end(file);
  }
}

/** Waits until the page could do without the network. */
export async function untilInstalled(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

export const cachedFiles = (page: Page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url);
  });

/** Runs `script` in each worker that `page` starts from now on, while the engine is loading. */
export function inWorkers(page: Page, script: () => void): void {
  // A worker may be gone again before the script reaches it.
  page.on('worker', (worker) => worker.evaluate(script).catch(() => undefined));
}

/** For `inWorkers`: the same deal every time. */
export function fixChance(): void {
  crypto.getRandomValues = (bytes) => (bytes as Uint8Array).fill(1) as typeof bytes;
}

/** For `inWorkers`: the game's clock runs ten times as fast. */
export function hurry(): void {
  const [now, setTimer] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() * 10;
  Object.assign(self, { setTimeout: (run: () => void, ms = 0) => setTimer(run, ms / 10) });
}

/** Fills a browser's storage as version 1 laid it out. Today's database must not be there yet. */
export function storeAsReleased(
  page: Page,
  stored: { localStorage: Record<string, string>; rooms: object[] },
): Promise<void> {
  return page.evaluate(async ({ localStorage: items, rooms }) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open('fatto', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('rooms', { keyPath: 'code' });
      store.createIndex('usedAt', 'usedAt');
      for (const room of rooms) store.put(room);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, stored);
}
