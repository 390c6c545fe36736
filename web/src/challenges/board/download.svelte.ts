// The kinds' components are no part of the first load.
import { withTexts } from '../../i18n/index.svelte';
import type all from '../kinds/all';

const SOON_MS = 3_000;

let kinds: typeof all | undefined = $state.raw();

/** Reading it is reactive. */
export const downloadedKinds = (): typeof kinds => kinds;

export async function downloadKinds(): Promise<{ default: typeof all }> {
  const module = await withTexts(import('../kinds/all'), 'boards');
  kinds = module.default;
  return module;
}

/** For a game that has begun, so that no puzzle waits for the network. Returns what calls it off. */
export function downloadKindsSoon(): () => void {
  // A board that is still without them says so.
  const timer = setTimeout(() => downloadKinds().catch(() => undefined), SOON_MS);
  return () => clearTimeout(timer);
}
