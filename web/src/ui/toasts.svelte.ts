const SHOWN_MS = 4_500;
const NOTICED_MS = 400;

let shown: { text: string } | null = $state.raw(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line for a few seconds, in place of any other. */
export function toast(text: string): void {
  shown = { text };
  clearTimeout(timer);
  timer = setTimeout(() => (shown = null), SHOWN_MS);
}

/** Shows a line for as long as `work` takes, if that is long enough to wonder about. */
export async function toastDuring<T>(work: Promise<T>, text: string): Promise<T> {
  const line = { text };
  const slow = setTimeout(() => {
    clearTimeout(timer);
    shown = line;
  }, NOTICED_MS);
  try {
    return await work;
  } finally {
    clearTimeout(slow);
    if (shown === line) shown = null;
  }
}

export function currentToast(): { text: string } | null {
  return shown;
}
