import { renameSync, writeFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';

/**
 * The game's time, on the server and in the pages, standing still until a test moves it. However
 * slow the machine, no deadline passes by itself. Timers that are not the game's run as usual.
 */
export class HeldClock {
  #now = 0;
  readonly #browsers: BrowserContext[] = [];

  /** A debug build of the server reads the time from `file`. Without one, time is not held. */
  constructor(private readonly file: string | null) {
    if (file) writeFileSync(file, '0');
  }

  get env(): NodeJS.ProcessEnv {
    return this.file ? { FATTO_TEST_CLOCK: this.file } : {};
  }

  async governs(browser: BrowserContext): Promise<void> {
    if (!this.file) return;
    this.#browsers.push(browser);
    await browser.addInitScript(() => (performance.now = () => 0));
  }

  async advance(ms: number): Promise<void> {
    if (!this.file) throw new Error('Time is not held: add test.use({ holdTime: true }).');
    // The pages first, since they count from the arrival of the state that this may cause.
    for (const page of this.#browsers.flatMap((browser) => browser.pages())) {
      await page.evaluate((ms) => {
        const now = performance.now() + ms;
        performance.now = () => now;
      }, ms);
    }
    this.#now += ms;
    // Renamed into place, so that the server never reads half of it.
    writeFileSync(`${this.file}.next`, `${this.#now}`);
    renameSync(`${this.file}.next`, this.file);
  }
}
