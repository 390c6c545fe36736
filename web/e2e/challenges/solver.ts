// Plays on-screen challenges from what the page shows, as a person would.
import type { Page } from '@playwright/test';
import type { ScreenKind } from '../../src/wire';
import { tap } from '../support/play';
import { button } from '../support/screens';

/** What was on screen and is gone. It is noted in the page, so a busy machine misses nothing. */
interface Memory {
  pads: number[];
  ball: number;
  word: string;
  /** When the clock showed zero. */
  zero: number | null;
  /** The line dropped, or a clock was stopped late. */
  lagged: boolean;
  results: { text: string; marks: string[] }[];
}

const POLL = { polling: 100 };

declare const window: Window & { memory: Memory };

function startWatching(page: Page): Promise<void> {
  return page.evaluate(() => {
    const memory: Memory = { pads: [], ball: 0, word: '', zero: null, lagged: false, results: [] };
    window.memory = memory;
    const seen = new WeakSet<Element>();
    const isNew = (node?: Element | null) => node && !seen.has(node) && seen.add(node);
    const look = () => {
      const all = (css: string) => [...document.querySelectorAll(`[data-stage=running] ${css}`)];
      if (isNew(all('[data-kind]')[0])) Object.assign(memory, { pads: [], word: '', zero: null });

      const lit = all('button').findIndex((key) => key.matches('.lit'));
      if (lit >= 0 && lit !== memory.pads.at(-1)) memory.pads.push(lit);
      const cups = all('.cup');
      if (all('.ball').length > 0) memory.ball = cups.findIndex((cup) => cup.matches('.lifted'));
      if (isNew(cups[0])) {
        memory.ball += Number((cups[memory.ball] as SVGElement).style.getPropertyValue('--move'));
      }
      memory.word ||= all('[data-kind=spell] p')[0]?.textContent ?? '';
      const seconds = parseFloat(all('[data-kind=clock] text')[0]?.textContent ?? '');
      if (seconds >= 0)
        memory.zero = Math.min(memory.zero ?? 1e9, performance.now() - seconds * 1e3);

      if (document.querySelector('[data-online=false]')) memory.lagged = true;
      const result = document.querySelector('[data-stage=result]');
      if (result && isNew(result.querySelector('.verdict'))) {
        const marks = [...result.querySelectorAll('[data-kind] :is(.right, .wrong)')];
        memory.results.push({
          text: result.textContent,
          marks: marks.map((mark) => (mark.matches('.right') ? 'right' : 'wrong')),
        });
      }
    };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(look).observe(document.body, everything);
  });
}

/** The keys on screen, and which of them to press, by their places. It runs in the page. */
function read(kind: ScreenKind) {
  const board = document.querySelector(`[data-stage=running] [data-kind=${kind}]`) as Element;
  const keys = [...board.querySelectorAll('button')];
  const labels = keys.map((key) => key.innerText.split('\n')[0] as string);
  const tiles = [...board.querySelectorAll<HTMLElement>('.tile')];
  const text = board.querySelector('p')?.textContent ?? '';
  const typing = (chars: Iterable<string>) => [...chars].map((char) => labels.indexOf(char));
  const solvers: Record<ScreenKind, () => number[]> = {
    clock: () => [0],
    count: () => typing(labels.toSorted().reverse()),
    cups: () => [window.memory.ball],
    ink: () =>
      tiles.map((tile) => {
        const ink = getComputedStyle(tile.firstElementChild as Element).color;
        return keys.findIndex((key) => getComputedStyle(key).backgroundColor === ink);
      }),
    odd: () => {
      const faces = keys.map((key) => key.innerHTML);
      return [faces.findIndex((face) => faces.indexOf(face) === faces.lastIndexOf(face))];
    },
    sequence: () => window.memory.pads,
    spell: () => typing([...window.memory.word].reverse()),
    sums: () =>
      tiles.flatMap((tile) => {
        const [, first, sign, term] = /(\d+)\s*(\S)\s*(\d+)/.exec(tile.textContent) ?? [];
        return typing(String(Number(first) + Number(term) * (sign === '+' ? 1 : -1)));
      }),
    weekday: () => {
      let day = labels.findIndex((label) => text.includes(label));
      for (const [, days, way] of text.matchAll(/(\d+) days (forward|back)/g)) {
        day += Number(days) * (way === 'back' ? 6 : 1);
      }
      return [day % 7];
    },
  };
  return {
    presses: solvers[kind](),
    keys: keys.map((key, place) => {
      const { x, y, width, height } = key.getBoundingClientRect();
      return { label: labels[place] as string, x: x + width / 2, y: y + height / 2 };
    }),
  };
}

type Keys = ReturnType<typeof read>['keys'];

/** What the instruction tells a keyboard to type for a key. */
async function type(page: Page, kind: ScreenKind, keys: Keys, place: number): Promise<void> {
  const { label, x, y } = keys[place] as Keys[number];
  if (kind === 'clock') return page.keyboard.press('Space');
  if (['count', 'spell', 'sums'].includes(kind)) return page.keyboard.type(label);
  if (kind !== 'odd') return page.keyboard.type(String(place + 1));
  // The first arrow lands on the first face.
  const down = new Set(keys.filter((key) => key.y <= y).map((key) => key.y)).size;
  for (let row = 0; row < down; row++) await page.keyboard.press('ArrowDown');
  for (const key of keys) if (key.y === y && key.x < x) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
}

/** Waits for the moment that the clock asks for. */
function untilTarget(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const asked = /Stop at (\d+)/.exec(document.body.textContent)?.[1];
    const moment = (window.memory.zero ?? 0) + Number(asked) * 1000;
    await new Promise((resolve) => setTimeout(resolve, moment - performance.now() - 100));
    return moment;
  });
}

export async function untilAsked(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      document.querySelector('[data-stage=running] [data-kind]:not([data-guarded]) button:enabled'),
    null,
    POLL,
  );
}

export async function presses(page: Page, kind: ScreenKind, by: 'touch' | 'keyboard') {
  await untilAsked(page);
  const { keys, presses: right } = await page.evaluate(read, kind);
  const press = (place: number) => {
    const { x, y } = keys[place] as Keys[number];
    return by === 'touch' ? page.touchscreen.tap(x, y) : type(page, kind, keys, place);
  };
  return { right, press, count: keys.length };
}

/** Plays the challenge that is waiting, and returns what its result showed. */
export async function attempt(
  page: Page,
  kind: ScreenKind,
  { by = 'touch', slip = false }: { by?: 'touch' | 'keyboard'; slip?: boolean } = {},
) {
  const results = () => page.evaluate(() => window.memory.results);
  const { length: earlier } = await results();
  await tap(button(page, 'Ready!'));
  const { right, press, count } = await presses(page, kind, by);
  const moment = kind === 'clock' && !slip ? await untilTarget(page) : null;
  // The wrong key is the next one, a sum needs a second digit, and a clock is stopped at once.
  const first = right[0] as number;
  const wrong = kind === 'sums' ? [(first + 1) % 10, 0] : [(first + 1) % count];
  for (const place of slip ? wrong : right) await press(place);
  if (moment !== null) {
    await page.evaluate((due) => (window.memory.lagged ||= performance.now() > due + 300), moment);
  }
  await page.waitForFunction((count) => window.memory.results.length > count, earlier, POLL);
  return (await results())[earlier] as Memory['results'][number];
}

/**
 * Runs `play`, which calls `watch` on its pages. Challenges have real clocks, so if it fails and a
 * page was too slow for one, it gets two more tries.
 */
export async function inTime(
  play: (watch: (page: Page) => Promise<void>) => Promise<void>,
  tries = 3,
): Promise<void> {
  const pages: Page[] = [];
  const tooSlow = () =>
    window.memory.lagged || window.memory.results.some(({ text }) => text.includes('Time ran out'));
  try {
    await play((page) => (pages.push(page), startWatching(page)));
  } catch (error) {
    const excuses = await Promise.all(pages.map((page) => page.evaluate(tooSlow)));
    if (tries === 1 || !excuses.includes(true)) throw error;
    await Promise.all(pages.map((page) => page.close()));
    await inTime(play, tries - 1);
  }
}
