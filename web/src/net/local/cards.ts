// Our table challenges come apart from the engine, so that a first hand against bots does not wait
// for them, and in the languages of this phone alone.
import { loadDeck } from 'fatto-engine/engine.js';
import { refuse } from './calls';
import { loadRest } from './rest';

/** By then the first hand is on screen, even on a slow line. */
const SOON_MS = 3_000;

let wanted: string[] = [];
let loading: Promise<void> | undefined;

async function fetchCards(url: string): Promise<string> {
  const response = await fetch(url).catch(() => null);
  const cards = response?.ok && (await response.text().catch(() => null));
  return cards || refuse({ code: 'engine_stopped' });
}

/** Each language's file has the same cards in the same order, with its texts under its own code. */
function merged(into: unknown, other: unknown): unknown {
  if (typeof into !== 'object' || into === null) return other;
  const parts = into as Record<string, unknown>;
  for (const [key, part] of Object.entries(other as object)) parts[key] = merged(parts[key], part);
  return into;
}

/** One language is enough to play on. Whatever could not be had is asked for again next time. */
async function download(urls: string[]): Promise<void> {
  const failed = (failure: unknown): never => {
    loading = undefined;
    throw failure;
  };
  const fetching = Promise.allSettled(urls.map((url) => fetchCards(url).catch(failed)));
  const [results] = await Promise.all([fetching, loadRest().catch(failed)]);
  if (urls !== wanted) return loadCards();
  const files = results.flatMap((file) =>
    file.status === 'fulfilled' ? JSON.parse(file.value) : [],
  );
  if (files.length === 0) refuse({ code: 'engine_stopped' });
  loadDeck(JSON.stringify(files.reduce(merged)));
}

/** With the rest of the engine, which reads them. */
export function loadCards(): Promise<void> {
  return (loading ??= download(wanted));
}

/**
 * They are fetched unasked, so that they are there if the line goes. A failure is told to whoever needs
 * them next. Where there were cards already, it ends when those have been replaced.
 */
export async function chooseCards(urls: string[]): Promise<void> {
  const load = (): Promise<void> => loadCards().catch(() => undefined);
  const hadCards = loading !== undefined;
  [wanted, loading] = [urls, undefined];
  if (hadCards) await load();
  else setTimeout(load, SOON_MS);
}
