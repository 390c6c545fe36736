/** Moves a keyboard and a screen reader to the heading of a screen that has just appeared. */
export function takeFocus(node: HTMLElement): void {
  node.focus({ preventScroll: true });
}

/** Opens a dialog while it is mounted, and then hands the focus back. */
export function showModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  return () => {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
