// Spreads the mounting of heavy things over several tasks, so that a slow phone still answers taps.

let mountedThisFrame = false;
const waiting: (() => void)[] = [];

/** A timer set within a frame runs once that is drawn. */
function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

function noteMounted(): void {
  if (mountedThisFrame) return;
  mountedThisFrame = true;
  afterPaint(() => {
    mountedThisFrame = false;
    // One a frame, but a long list must not take seconds.
    for (const mount of waiting.splice(0, Math.ceil(waiting.length / 8))) mount();
  });
}

/** Whether the calling component's drawing may be mounted: at once, unless several came together. */
export function drawingTurn(): { readonly come: boolean } {
  let come = $state(false);
  const mount = (): void => {
    noteMounted();
    come = true;
  };
  if (mountedThisFrame) waiting.push(mount);
  else mount();
  return {
    get come() {
      return come;
    },
  };
}

/** Counts from 0 to `last`, one step a task, and from 0 again when `subject` changes. */
export function steps(last: number, subject: () => unknown): { readonly reached: number } {
  let reached = $derived((void subject(), 0));
  $effect(() => {
    void subject();
    if (reached === last) return;
    const next = setTimeout(() => reached++);
    return () => clearTimeout(next);
  });
  return {
    get reached() {
      return reached;
    },
  };
}

/** Counts from 0 to `last`, one step for each frame that has been drawn. */
export function frames(last: number): { readonly reached: number } {
  let reached = $state(0);
  $effect(() => {
    if (reached < last) afterPaint(() => reached++);
  });
  return {
    get reached() {
      return reached;
    },
  };
}
