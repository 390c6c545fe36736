// Holds a screen still, and measures it in every language in turn.
import { test, type Page } from '@playwright/test';
import { ENGLISH, FOLDER, languagesIn } from '../../build/texts/folders';
import { SCENES } from '../table/scenes';
import { faultsOfText, type Allowances } from './measure';

/** English is last, so that a test finds its buttons by their English names. */
export const LANGUAGES = [...languagesIn(FOLDER).filter((code) => code !== ENGLISH), ENGLISH];
/** The staged table's, and the long one of the saved game. */
export const NAMES = [...SCENES.turn.room.players.map(({ name }) => name), 'Maria Antonietta XVI'];

/** `FATTO_PICTURES=de,fr` keeps a screenshot of each screen in those languages, and of each fault. */
const PICTURED = process.env.FATTO_PICTURES?.split(',');

type Check = (page: Page) => Promise<string[]>;

/** In the page: nothing goes away or moves on by itself, however slow the machine is. */
function holdLongTimers(): void {
  const setTimer = setTimeout;
  Object.assign(window, {
    setTimeout: (run: () => void, ms = 0, ...rest: []) =>
      setTimer(run, ms > 700 ? 1e9 : ms, ...rest),
  });
}

/** In the page: it is laid out as ever, but its pixels are not drawn, which is most of the work. */
function paintNothing(): void {
  addEventListener('DOMContentLoaded', () => (document.documentElement.style.opacity = '0'));
}

/** In the page: as the language picker does, which most screens lack. Then waits for the layout. */
async function speak(language: string): Promise<void> {
  const start = document.querySelector('script[type=module]') as HTMLScriptElement;
  const exported = Object.values<{ choose?: (language: string) => Promise<void>; lend?: unknown }>(
    await import(start.src),
  );
  await exported.find((it) => it?.choose && it.lend)?.choose?.(language);
  await document.fonts.ready;
  // Sizes that are worked out from other sizes are set at the end of a frame.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (document.documentElement.lang !== language) throw new Error(`It is not in ${language}.`);
}

export class Tour {
  /** The languages that have each fault. */
  readonly #found = new Map<string, string[]>();

  private constructor(readonly page: Page) {}

  /** `page` has opened nothing yet. What `unscrolled` matches must fit without scrolling. */
  static async of(page: Page, unscrolled = '[data-challenge-box] *'): Promise<Tour> {
    const allowances: Allowances = { names: NAMES, unscrolled };
    await page.addInitScript(`window.speak = ${speak}`);
    await page.addInitScript(
      `window.faultsOfText = (${faultsOfText}).bind(null, ${JSON.stringify(allowances)})`,
    );
    await page.addInitScript(holdLongTimers);
    if (!PICTURED) await page.addInitScript(paintNothing);
    return new Tour(page);
  }

  get faults(): string[] {
    return Array.from(this.#found, ([fault, languages]) => `${fault} (${languages.join(' ')})`);
  }

  /** Measures the texts of the screen as it stands, and makes any more checks. */
  async look(screen: string, ...more: Check[]): Promise<void> {
    await this.inEachLanguage(screen, async (language) => {
      // In one call, which saves a tenth of the time.
      const faults = await this.page.evaluate<string[]>(`speak('${language}').then(faultsOfText)`);
      for (const check of more) faults.push(...(await check(this.page)));
      return faults;
    });
  }

  /** `check` may call `speak(language)` and `faultsOfText()` in the page. */
  async inEachLanguage(
    screen: string,
    check: (language: string) => Promise<string[]>,
  ): Promise<void> {
    for (const language of LANGUAGES) {
      const faults = (await check(language)).map((fault) => `${screen}: ${fault}`);
      const isNews = faults.some((fault) => !this.#found.has(fault));
      for (const fault of faults)
        this.#found.set(fault, [...(this.#found.get(fault) ?? []), language]);
      if (PICTURED && (isNews || PICTURED.includes(language))) {
        await this.page.screenshot({
          path: test.info().outputPath(`${screen.replace(/\W+/g, '_')}-${language}.png`),
        });
      }
    }
  }
}
