/** Moves a keyboard and a screen reader to the heading of a screen that has just appeared. */
export function takeFocus(node: HTMLElement): void {
  node.focus({ preventScroll: true });
}
