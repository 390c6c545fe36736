// Serves the files of one build from the cache, and leaves every other request alone.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** Filled in by `build/offline.ts`. */
declare const FILES: PrecacheEntry[];

/** TypeScript cannot load a worker's types beside a page's. */
declare const self: {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'activate' | 'message',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

precacheAndRoute(FILES, { cleanURLs: false, ignoreURLParametersMatching: [/./] });

// So that the first visit can go offline too.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Taking over deletes the old build's files, which any other tab may still need. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length <= 1) await self.skipWaiting();
}

// The only message is from a page that is ready to be reloaded.
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));
