import { renameSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from '@playwright/test';
import { inWorkers } from './site';

/** A tick is far shorter than any time that a player is given, and takes a tenth as long. */
const TICK_MS = 300;
const TICK_TAKES_MS = 30;

const clocks = new WeakMap<BrowserContext, HeldClock>();

/** The clock of the test that opened `page`. */
export function clockOf(page: Page): HeldClock {
  const clock = clocks.get(page.context());
  if (!clock) throw new Error('Open pages with the fixture `phone`, or through a room.');
  return clock;
}

/**
 * The game's time, on the server and in the pages, standing still until a test moves it. However
 * slow the machine, no deadline passes and no bot moves by itself. Timers that are not the game's
 * run as usual, and so does a room in the page: `hurry` and `governsRoomIn` are for that.
 */
export class HeldClock {
  #now = 0;
  #tick: Promise<void> | undefined;
  readonly #browsers: BrowserContext[] = [];
  readonly #hosts: Page[] = [];
  readonly #awaited = new Set<Promise<unknown>>();

  /** A debug build of the server reads the time from `file`. Without one, time is not held. */
  constructor(private readonly file: string | null) {
    if (file) writeFileSync(file, '0');
  }

  get env(): NodeJS.ProcessEnv {
    return this.file ? { FATTO_TEST_CLOCK: this.file } : {};
  }

  async governs(browser: BrowserContext): Promise<void> {
    clocks.set(browser, this);
    if (!this.file) return;
    this.#browsers.push(browser);
    await browser.addInitScript(() => (performance.now = () => 0));
  }

  /** Holds the time of a room in `page` too. Call it before the page opens. */
  governsRoomIn(page: Page): void {
    this.#hosts.push(page);
    inWorkers(page, () => {
      const [date, setTimer] = [Date.now(), setTimeout];
      performance.now = () => 0;
      Date.now = () => date + performance.now();
      // The room looks at the time as often as ticks move it.
      Object.assign(self, { setTimeout: (run: () => void, ms = 0) => setTimer(run, ms / 10) });
    });
  }

  async advance(ms: number): Promise<void> {
    if (!this.file)
      throw new Error('This test has `holdTime: false`, so its time moves by itself.');
    const move = (ms: number) => {
      const now = performance.now() + ms;
      performance.now = () => now;
    };
    // The pages first, since they count from the arrival of the state that this may cause.
    // One that is being replaced cannot be told, and the next counts from a state of its own.
    const pages = this.#browsers.flatMap((browser) => browser.pages());
    await Promise.allSettled(pages.map((page) => page.evaluate(move, ms)));
    const workers = this.#hosts.flatMap((page) => page.workers());
    await Promise.allSettled(workers.map((worker) => worker.evaluate(move, ms)));
    this.#now += ms;
    // Renamed into place, so that the server never reads half of it.
    writeFileSync(`${this.file}.next`, `${this.#now}`);
    renameSync(`${this.file}.next`, this.file);
  }

  /** Lets time run until `outcome` has come, such as a bot's move. */
  async runUntil<T>(outcome: Promise<T>): Promise<T> {
    let settled = false;
    void Promise.allSettled([outcome]).then(() => (settled = true));
    while (!settled) await this.tick();
    return outcome;
  }

  /** Lets a little time pass, for a player who has nothing to do. Those who wait together share it. */
  tick(): Promise<void> {
    return (this.#tick ??= this.#passTick().finally(() => (this.#tick = undefined)));
  }

  /** No tick passes until `work` is done, so that a slow tap misses no deadline. */
  waitFor<T>(work: Promise<T>): Promise<T> {
    this.#awaited.add(work);
    return work.finally(() => this.#awaited.delete(work));
  }

  async #passTick(): Promise<void> {
    await sleep(TICK_TAKES_MS);
    await Promise.allSettled(this.#awaited);
    if (this.file) await this.advance(TICK_MS);
  }
}
