// Serves the files of one build from the cache, and leaves every other request alone.
import type { BuiltFile, Reader } from './messages';
import { fileAt } from './paths';

/** Filled in by `build/offline.ts`. */
declare const BUILD: { id: string; files: BuiltFile[] };
const { id, files: FILES } = BUILD;

interface WorkerEvent {
  request: Request;
  data: Reader;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load a worker's types beside a page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const CACHE = `fatto-${id}-${scope}`;
/** A cache, and its one entry: the languages that were last read here, for the next build to fetch. */
const LANGUAGE = 'fatto-language';

/** A name there holds a hash of the content, so any build's copy will do. */
const isAsset = (path: string): boolean => path.startsWith('assets/');

function cached(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: isAsset(path) ? undefined : CACHE, ignoreVary: true });
}

/** One after another, so that the line stays free for the page. */
async function keep(files: BuiltFile[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const { url, integrity } of files) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    // With `integrity`, a host that is halfway through an update fails the whole download.
    const options = { integrity, cache: isAsset(url) ? 'default' : 'reload' } as const;
    const response = (await cached(url)) ?? (await fetch(url, options));
    // A copy, since a page may not be answered with what came by a redirect.
    await cache.put(url, new Response(await response.blob(), response));
  }
}

const filesIn = (language = ''): BuiltFile[] =>
  FILES.filter(
    (file) => file.languages?.some((code) => language.split(' ').includes(code)) ?? true,
  );

/** It takes over at once, so no forgotten tab can hold it back. Open tabs keep their own files. */
async function install(): Promise<void> {
  const language = await (await caches.match(LANGUAGE, { cacheName: LANGUAGE }))?.text();
  // A page that has never said its language may need any.
  await keep(!language && self.registration.active ? FILES : filesIn(language));
  await self.skipWaiting();
}

async function deleteOtherBuilds(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await caches.keys();
  const ours = tabs.filter(({ url }) => url.startsWith(scope));
  if (ours.length > 1 || self.registration.installing || self.registration.waiting) return;
  for (const name of names) if (name.endsWith(scope) && name !== CACHE) await caches.delete(name);
}

async function serve({ language, script }: Reader): Promise<void> {
  await (await caches.open(LANGUAGE)).put(LANGUAGE, new Response(language));
  // Also whatever the browser has thrown away.
  await keep(filesIn(language));
  if (FILES.some(({ url }) => scope + url === script)) await deleteOtherBuilds();
}

async function respond(path: string, request: Request): Promise<Response> {
  return (await cached(path).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
// So that the first visit can go offline too.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(serve(event.data)));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = fileAt(url.slice(scope.length));
  if (isAsset(path) || FILES.some((file) => file.url === path)) {
    event.respondWith(respond(path, event.request));
  }
});
