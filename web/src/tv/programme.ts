// Which moment fills the screen, and for how long. The table behind it is always the present one.
import { MOST_SHOWN, SPLASH_MS } from '../table/effects/cues';
import type { SeenEvent } from '../wire';

export interface Moment {
  type: 'safe' | 'fatto' | 'exit';
  seat: number;
}

/** A moment lasts `fullMs` while the game waits, and `leastMs` once it has moved on. */
export const LENGTHS = {
  safe: { leastMs: 0, fullMs: 1100 },
  fatto: { leastMs: 600, fullMs: SPLASH_MS },
  exit: { leastMs: 1400, fullMs: 3200 },
} satisfies Record<Moment['type'], object>;

/** A safe draw is a moment only `afterBeat`. Of a flood of events, only the end is told. */
export function momentsOf(events: SeenEvent[], afterBeat: boolean): Moment[] {
  return events.slice(events.length > MOST_SHOWN ? -2 : 0).flatMap((event): Moment[] => {
    if (event.type === 'drew' && afterBeat) return [{ type: 'safe', seat: event.seat }];
    if (event.type === 'drew_fatto') return [{ type: 'fatto', seat: event.seat }];
    return event.type === 'out' ? [{ type: 'exit', seat: event.seat }] : [];
  });
}

/** Shows the moments of one move in turn. Those of a later move replace them or are dropped: none waits. */
export class Programme {
  readonly #show: (moment: Moment | null) => void;
  /** The one on screen, and those that follow it. */
  #moments: Moment[] = [];
  #pace: 'fresh' | 'hurried' | 'lingering' = 'lingering';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(show: (moment: Moment | null) => void) {
    this.#show = show;
  }

  /** For every move, also one that has no moment. */
  moveOn(moments: Moment[]): void {
    const weight = (list: Moment[]): number =>
      Math.max(0, ...list.map(({ type }) => LENGTHS[type].leastMs));
    if (weight(moments) >= weight(this.#moments)) this.#play(moments, 'fresh');
    else if (this.#pace !== 'lingering') this.#pace = 'hurried';
    else if (this.#moments.length > 1) this.#play(this.#moments.slice(1), 'hurried');
    else this.#play(moments, 'fresh');
  }

  clear(): void {
    this.#play([], 'fresh');
  }

  #play(moments: Moment[], pace: 'fresh' | 'hurried'): void {
    clearTimeout(this.#timer);
    [this.#moments, this.#pace] = [moments, pace];
    const [moment, ...rest] = moments;
    this.#show(moment ?? null);
    if (!moment) return;
    const { leastMs, fullMs } = LENGTHS[moment.type];
    this.#timer = setTimeout(() => {
      if (this.#pace === 'hurried') return this.#play(rest, 'hurried');
      this.#pace = 'lingering';
      this.#timer = setTimeout(() => this.#play(rest, 'fresh'), fullMs - leastMs);
    }, leastMs);
  }
}
