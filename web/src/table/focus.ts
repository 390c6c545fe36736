/** Removing a button that has the focus lays out a half-changed page, so it lets go beforehand. */
export function releaseFocus(): void {
  document.querySelector<HTMLElement>('[data-do]:focus')?.blur();
}

/**
 * Puts the focus on the control marked `data-first`, or else on the line that says what is wanted.
 * Without `insist` it acts only if the focused control has gone, so nobody loses their place.
 */
export function placeFocus(root: HTMLElement, insist: boolean): void {
  if (document.querySelector('dialog[open]')) return;
  const held = document.activeElement;
  if (!insist && held !== document.body && !held?.matches('[data-line]')) return;
  const first =
    root.querySelector<HTMLElement>('[data-first]') ??
    root.querySelector<HTMLElement>('[data-line]');
  first?.focus({ preventScroll: true });
}
