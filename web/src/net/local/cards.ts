// Our table challenges come apart from the engine, so that a first hand against bots does not wait for them.
import cardsUrl from 'fatto-engine/cards.json?url';
import { loadDeck } from 'fatto-engine/engine.js';
import { refuse } from './calls';

/** By then the first hand is on screen, even on a slow line. */
const SOON_MS = 3_000;

let loading: Promise<void> | undefined;

async function download(): Promise<void> {
  const response = await fetch(cardsUrl).catch(() => null);
  const files = response?.ok && (await response.text().catch(() => null));
  if (files) return loadDeck(files);
  loading = undefined;
  refuse({ code: 'engine_stopped' });
}

export function loadCards(): Promise<void> {
  return (loading ??= download());
}

/** So that they are there if the line goes. A failure is told to whoever needs them next. */
export function loadCardsSoon(): void {
  setTimeout(() => loadCards().catch(() => undefined), SOON_MS);
}
