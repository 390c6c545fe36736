import { on } from 'svelte/events';
import { failureOf } from '../failure';
import { locale } from '../i18n/index.svelte';
import { PROTOCOL } from '../limits';
import { backend } from '../net';
import { readers } from '../readers.svelte';
import { router } from '../router.svelte';
import type { Reader } from './messages';

/** In this tab's session: the protocol that it last reloaded to be rid of, and whether it was installed. */
const LEFT_BEHIND = 'fatto.leftBehind';
const REINSTALL = 'fatto.reinstall';

/** Missing on plain HTTP, and it throws where the browser is told to keep no data. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD && import.meta.env.HAS_ENGINE ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

function introduce(worker: ServiceWorker | null | undefined): void {
  const language = [locale.own, ...readers.languages].join(' ');
  const reader: Reader = { language, script: import.meta.url };
  worker?.postMessage(reader);
}

/** One download after another, so that none holds up what a player needs sooner. */
async function download(workers?: ServiceWorkerContainer): Promise<void> {
  await backend.prepare().catch(failureOf);
  // It fails offline and where storage is refused, and the page works all the same.
  const registration = await workers?.register('sw.js').catch(() => undefined);
  introduce(registration?.installing);
}

/**
 * Fetches what play without a network needs, for as long as the calling component lives. A page
 * changes to a newer build on arriving at the home page, where a reload loses nothing.
 */
export function keepReadyForOffline(): void {
  const workers = serviceWorkers();
  let controlled = Boolean(workers?.controller);
  let outdated = false;

  $effect(() => {
    const { route } = router;
    if (route.page === 'home' && outdated) return location.reload();
    // An installed game may go for weeks without a page load, which is when a browser would look.
    if (route.page === 'home') workers?.ready.then((own) => own.update()).catch(() => undefined);
    // Someone who only came to a friend's room needs none of it.
    const isGuest = 'code' in route && route.code && backend.invitesTo(route.code);
    if (!isGuest || (workers && sessionStorage.getItem(REINSTALL))) void download(workers);
  });

  if (!workers) return;
  $effect(() => introduce(workers.controller));
  $effect(() =>
    on(workers, 'controllerchange', () => {
      outdated = controlled;
      controlled = true;
      introduce(workers.controller);
    }),
  );
}

/** Reloads from the host, past the service worker, which the new page then installs again. */
export async function reloadAfresh(): Promise<void> {
  const workers = serviceWorkers();
  if (workers?.controller) {
    sessionStorage.setItem(REINSTALL, 'yes');
    await (await workers.getRegistration())?.unregister();
  }
  location.reload();
}

/** For a page that its room finds too old. False if that was tried, and the same build came back. */
export function updateOnce(): boolean {
  try {
    if (sessionStorage.getItem(LEFT_BEHIND) === String(PROTOCOL)) return false;
    sessionStorage.setItem(LEFT_BEHIND, String(PROTOCOL));
  } catch {
    // With nowhere to note the attempt, it could go on for ever.
    return false;
  }
  void reloadAfresh();
  return true;
}
