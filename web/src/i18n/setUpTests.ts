// A test has no `main.ts` or `withTexts` to wait for the texts.
import catalogue, { type TextsApart } from 'fatto-texts';

if ('window' in globalThis) {
  const { loadTexts } = await import('./index.svelte');
  await loadTexts(Object.keys(catalogue.en?.parts ?? {}) as (keyof TextsApart)[]);
}
