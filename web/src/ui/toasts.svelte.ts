const SHOWN_MS = 4_500;

let shown: { text: string } | null = $state.raw(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line for a few seconds, in place of any other. */
export function toast(text: string): void {
  shown = { text };
  clearTimeout(timer);
  timer = setTimeout(() => (shown = null), SHOWN_MS);
}

export function currentToast(): { text: string } | null {
  return shown;
}
