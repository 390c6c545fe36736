import { on } from 'svelte/events';
import { failureOf } from '../failure';
import { backend } from '../net';
import { router } from '../router.svelte';

/** Missing on plain HTTP, and it throws where the browser is told to keep no data. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD && import.meta.env.HAS_ENGINE ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

const afterPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** One download after another, so that none holds up what a player needs sooner. */
async function download(workers?: ServiceWorkerContainer): Promise<void> {
  // From the cache, the engine is in nothing's way.
  if (!workers?.controller) await afterPaint();
  await backend.prepare().catch(failureOf);
  // It fails offline and where storage is refused, and the page works all the same.
  await workers?.register('sw.js').catch(() => undefined);
}

/** An installed game may go for weeks without a page load, which is when a browser would look. */
async function takeOrSeekUpdate(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.getRegistration();
  if (!registration?.waiting) await registration?.update();
  else if (router.route.page === 'home') registration.waiting.postMessage('take over');
}

/**
 * Fetches what play without a network needs, for as long as the calling component lives. A newer
 * build is taken only on arriving at the home page, where a reload loses nothing.
 */
export function keepReadyForOffline(): void {
  const workers = serviceWorkers();
  let outdated = $state(false);

  $effect(() => {
    const { route } = router;
    // Someone who only came to a friend's room needs none of it.
    if ('code' in route && route.code && backend.invitesTo(route.code)) return;
    if (workers && route.page === 'home') takeOrSeekUpdate(workers).catch(() => undefined);
    void download(workers);
  });

  if (!workers) return;
  let controlled = workers.controller !== null;
  $effect(() =>
    on(workers, 'controllerchange', () => {
      outdated = controlled;
      controlled = true;
    }),
  );
  $effect(() => {
    if (outdated && router.route.page === 'home') location.reload();
  });
}
