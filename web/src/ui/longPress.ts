import type { Attachment } from 'svelte/attachments';

const HOLD_MS = 450;
const SLIP_PX = 10;

/** Calls `onhold` on a long press or a right click, and swallows the click that follows. */
export function longPress(onhold: () => void): Attachment<HTMLElement> {
  return (node) => {
    const stopped = new AbortController();
    const options = { signal: stopped.signal, capture: true };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let start = { x: 0, y: 0 };
    let held = false;

    const cancel = (): void => clearTimeout(timer);
    const hold = (): void => {
      cancel();
      held = true;
      onhold();
    };
    const press = (event: PointerEvent): void => {
      held = false;
      start = { x: event.clientX, y: event.clientY };
      timer = setTimeout(hold, HOLD_MS);
    };
    const slip = (event: PointerEvent): void => {
      if (Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLIP_PX) cancel();
    };
    const menu = (event: Event): void => {
      event.preventDefault();
      hold();
    };
    const click = (event: MouseEvent): void => {
      // A keyboard's click has no `detail`, and no press before it.
      if (held && event.detail > 0) event.stopImmediatePropagation();
    };

    node.addEventListener('pointerdown', press, options);
    node.addEventListener('pointermove', slip, options);
    node.addEventListener('contextmenu', menu, options);
    node.addEventListener('click', click, options);
    for (const end of ['pointerup', 'pointercancel', 'pointerleave']) {
      node.addEventListener(end, cancel, options);
    }
    return () => {
      cancel();
      stopped.abort();
    };
  };
}
