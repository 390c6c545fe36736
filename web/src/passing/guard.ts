import { tapGuard } from '../ui/tapGuard';

/** Longer than other buttons wait: a stray tap here shows someone's hand, or takes a chance from them. */
const HAND_OVER_MS = 600;

export function handOverGuard(node: HTMLElement): () => void {
  return tapGuard(node, HAND_OVER_MS);
}
