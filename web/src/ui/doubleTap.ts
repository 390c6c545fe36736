import { GUARD_MS, swallow } from './tapGuard';

const FINGER_PX = 24;
// A label passes its click on to its input, and the two are one tap.
const CONTROLS = 'button, a, summary, label';

interface Tap {
  event: MouseEvent;
  control: EventTarget | null;
}

function controlOf({ target }: Event): EventTarget | null {
  return (target instanceof Element && target.closest(CONTROLS)) || target;
}

/** Programs that drive the page are quicker than any finger, and know to wait for `data-guarded`. */
function markWhatComesUnder({ event, control }: Tap): void {
  const marked: HTMLElement[] = [];
  let frame = requestAnimationFrame(function look() {
    const under = document.elementFromPoint(event.clientX, event.clientY)?.closest(CONTROLS);
    if (under instanceof HTMLElement && under !== control && !('guarded' in under.dataset)) {
      under.dataset.guarded = '';
      marked.push(under);
    }
    frame = requestAnimationFrame(look);
  });
  setTimeout(() => {
    cancelAnimationFrame(frame);
    for (const node of marked) delete node.dataset.guarded;
  }, GUARD_MS);
}

/**
 * The first half of a double tap may put something else under the finger: the next screen, or what
 * lay beneath a sheet. From now on the second half does not reach it.
 */
export function guardAgainstDoubleTaps(): void {
  let last: Tap | undefined;

  function check(event: MouseEvent): void {
    // A keyboard's click has no place on the screen.
    if (event.detail === 0) return;
    const control = controlOf(event);
    const strays =
      last &&
      control !== last.control &&
      event.timeStamp - last.event.timeStamp < GUARD_MS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) <
        FINGER_PX;
    if (strays) return swallow(event);
    last = { event, control };
    markWhatComesUnder(last);
  }

  addEventListener('click', check, true);
}
