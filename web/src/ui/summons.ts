// Calls whoever is reading a sheet back to the table. A modal sheet hides the game, which goes on.
import { SvelteSet } from 'svelte/reactivity';

interface Summons {
  number: number;
  text: () => string;
}

let issued = 0;
const standing = new SvelteSet<Summons>();

/** Returns the function that withdraws it, so an effect can return it. */
export function summon(text: () => string): () => void {
  const summons = { number: ++issued, text };
  standing.add(summons);
  return () => standing.delete(summons);
}

/** Reads the latest summons issued from now on: an earlier one was seen before the sheet opened. */
export function watchSummons(): () => Summons | undefined {
  const seen = issued;
  return () => [...standing].findLast(({ number }) => number > seen);
}

export function closeSheets(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
