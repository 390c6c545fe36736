const GUARD_MS = 350;

/**
 * Makes an element ignore taps for a moment after it appears, so that a tap meant for the last
 * prompt cannot land on this one. `data-guarded` is set meanwhile.
 */
export function tapGuard(node: HTMLElement, lengthMs: number = GUARD_MS): () => void {
  const swallow = (event: Event): void => {
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  const lift = (): void => {
    clearTimeout(timer);
    node.removeEventListener('click', swallow, true);
    delete node.dataset.guarded;
  };
  const timer = setTimeout(lift, lengthMs);
  node.dataset.guarded = '';
  node.addEventListener('click', swallow, true);
  return lift;
}
