import { GUARD_MS, swallow } from './tapGuard';

const FINGER_PX = 24;
// A label passes its click on to its input, and the two are one tap.
const CONTROLS = 'button, a, summary, label';

function controlOf({ target }: Event): EventTarget | null {
  return (target instanceof Element && target.closest(CONTROLS)) || target;
}

/** A tap, for as long as another may be its double. */
class RecentTap {
  readonly #event: MouseEvent;
  readonly #control: EventTarget | null;
  /** The controls that have come under the finger since. Undefined until a frame has been drawn. */
  #arrived: HTMLElement[] | undefined;
  #frame = requestAnimationFrame(() => this.#look());

  constructor(event: MouseEvent) {
    this.#event = event;
    this.#control = controlOf(event);
  }

  /** Whether `second` is this tap's double, and has landed on something else. */
  strays(second: MouseEvent): boolean {
    const control = controlOf(second);
    if (control === this.#control) return false;
    if (this.#arrived?.some((arrived) => arrived === control)) return true;
    const { clientX, clientY } = this.#event;
    const near = Math.hypot(second.clientX - clientX, second.clientY - clientY) < FINGER_PX;
    // A click on a dialog itself is one on its backdrop.
    return near && (!this.#arrived || control instanceof HTMLDialogElement);
  }

  end(): void {
    cancelAnimationFrame(this.#frame);
    for (const control of this.#arrived ?? []) delete control.dataset.guarded;
  }

  /** Programs that drive the page are quicker than any finger, and wait out `data-guarded`. */
  #look(): void {
    this.#arrived ??= [];
    const { clientX, clientY } = this.#event;
    const under = document.elementFromPoint(clientX, clientY)?.closest(CONTROLS);
    if (under instanceof HTMLElement && under !== this.#control && !('guarded' in under.dataset)) {
      under.dataset.guarded = '';
      this.#arrived.push(under);
    }
    this.#frame = requestAnimationFrame(() => this.#look());
  }
}

/**
 * The first half of a double tap may put something else under the finger: the next screen, or what
 * lay beneath a sheet. From now on the second half does not reach it.
 */
export function guardAgainstDoubleTaps(): void {
  let recent: RecentTap | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function forget(): void {
    clearTimeout(timer);
    recent?.end();
    recent = undefined;
  }

  function check(event: MouseEvent): void {
    // A keyboard's click has no place on the screen.
    if (event.detail === 0) return;
    if (recent?.strays(event)) return swallow(event);
    forget();
    recent = new RecentTap(event);
    timer = setTimeout(forget, GUARD_MS);
  }

  addEventListener('click', check, true);
}
