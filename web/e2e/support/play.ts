// Plays through the table's real controls, whatever a page is asking.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Ask } from '../../src/table/ask';
import type { Card } from '../../src/wire';
import { clockOf } from './clock';

/** How a page plays. By default it only draws, lets cards pass, and spends a CARTINA if it has one. */
export interface Style {
  /** The cards to put down whenever it can, on its turn or as a response. */
  plays?: Card[];
  /** Takes a challenge even with a CARTINA in hand. */
  brave?: boolean;
  /** Leaves this prompt unanswered. */
  waitsAt?: Ask['type'];
  /** With a finger rather than a mouse. */
  touch?: boolean;
  /** As the host of a night, deals each next round. */
  dealsOn?: boolean;
}

export const table = (page: Page) => page.locator('main[data-ask]');
export const asking = (page: Page, ask: Ask['type']) => page.locator(`main[data-ask=${ask}]`);
export const action = (page: Page, name: string) => page.locator(`[data-do=${name}]`);
export const inHand = (page: Page, card: Card) =>
  page.locator(`[data-anchor=hand] [data-card=${card}]`);
export const winner = (page: Page) => page.locator('[data-winner]');

// XPath looks at the control alone, where `and` would have Playwright match every element of the page.
const unguarded = (control: Locator) =>
  control.locator('xpath=self::*[not(ancestor-or-self::*[@data-guarded])]');

/** Taps a control once it has stopped ignoring taps. */
export async function tap(control: Locator, signal?: AbortSignal, touch = false): Promise<void> {
  const ready = unguarded(control);
  // The next card in a hand covers all but this one's left edge.
  const isCard = (await ready.getAttribute('data-card', { signal })) !== null;
  await ready[touch ? 'tap' : 'click']({ signal, position: isCard ? { x: 12, y: 50 } : undefined });
}

export async function untilUnguarded(control: Locator): Promise<void> {
  await unguarded(control).waitFor();
}

/** The controls that could answer `ask`, best first. */
function controlsFor(page: Page, ask: string, { plays = [], brave, dealsOn }: Style): Locator[] {
  const usable = page.locator('[data-usable]');
  const actions = (...names: string[]) => names.map((name) => action(page, name));
  switch (ask) {
    case 'turn':
      return [...plays.map((card) => inHand(page, card).and(usable)), ...actions('draw'), usable];
    case 'respond':
      // Wait! and then letting it pass is quicker than the window's clock.
      return actions(...plays, 'allow', 'hold', 'wait', 'stop');
    case 'rescue':
      return brave ? actions('challenge', 'cartina') : actions('cartina', 'challenge');
    case 'give':
      return [usable];
    case 'target':
      return [page.locator('[data-target]')];
    case 'name':
      return [page.locator('[data-name]')];
    case 'confirm':
    case 'how_many':
    case 'hide':
      return actions('confirm', 'three', 'hide');
    default:
      // In a challenge or a roadblock: start it, answer at a guess, or vote.
      return [
        page.locator('[data-challenge-box] button:enabled:not([aria-disabled=true])'),
        ...(dealsOn ? actions('next-round') : []),
      ];
  }
}

/** Taps a control unless the page withdraws it first, as when a deadline passes. */
export async function tapWhileOffered(control: Locator, touch?: boolean): Promise<void> {
  const settled = new AbortController();
  const { signal } = settled;
  try {
    await Promise.race([
      tap(control, signal, touch),
      control.waitFor({ state: 'detached', timeout: 0, signal }),
    ]);
  } finally {
    settled.abort();
  }
}

/** Whether the table asked something, and has had a tap for it. */
async function tapAnswer(page: Page, style: Style): Promise<boolean> {
  const { ask, prompt } = await page.evaluate(() => ({
    ...document.querySelector<HTMLElement>('main[data-ask]')?.dataset,
  }));
  if (!ask) return false;
  // Or a tap that waits out a guard could answer a later question, or a covered phone's question to all.
  const screen = page.locator(
    `main[data-ask=${ask}][data-prompt="${prompt}"]:not(:has([data-do=hold] .name))`,
  );
  for (const control of ask === style.waitsAt ? [] : controlsFor(page, ask, style)) {
    const offered = screen.locator(control).first();
    if ((await offered.count()) === 0) continue;
    await tapWhileOffered(offered, style.touch);
    // A challenge asks nothing of the table, and takes many taps.
    if (ask === 'nothing') return false;
    // Wait! leaves the question open, and goes itself.
    await expect(ask === 'respond' ? offered : screen, `a tap on ${control} moves on`).toHaveCount(
      0,
    );
    return true;
  }
  return false;
}

/** Makes one tap towards answering what the page asks. If it asks nothing, a little time passes. */
export async function answer(page: Page, style: Style = {}): Promise<void> {
  const clock = clockOf(page);
  if (!(await clock.waitFor(tapAnswer(page, style)))) await clock.tick();
}

/** Every page answers its prompts until `done` holds. */
export async function playUntil(
  pages: Page[],
  done: () => boolean | Promise<boolean>,
  style?: Style,
): Promise<void> {
  let finished = false;
  await Promise.all(
    pages.map(async (page) => {
      while (!finished) {
        if (await done()) finished = true;
        else await answer(page, style);
      }
    }),
  );
}

/** Plays until every page shows the winner, of a game or of a whole night. */
export async function playToTheEnd(pages: Page[], style?: Style): Promise<void> {
  const onwards = { dealsOn: true, ...style };
  await Promise.all(
    pages.map((page) => playUntil([page], () => winner(page).isVisible(), onwards)),
  );
}
