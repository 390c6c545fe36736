import type { Page } from '@playwright/test';

/** Parts of the table that must each have a place of their own. */
const PARTS = [
  'main > header > *:not(.gap, .sr-only)',
  '[data-seat] > :not(.sr-only)',
  '[data-turn]',
  '[data-anchor=stage] > :not(.centre, .piles, [data-turn])',
  '[data-anchor=deck] > *',
  '.centre > .act',
  '.act :is(.title, .risk, .bubble, .plate)',
  '.centre > :last-child > p',
  '[data-jinx]',
  '[data-lesson] p',
  '.line > *',
  '.strip > *',
  '[data-anchor=hand] button',
  '.watching > *',
  '[data-roadblock] :is(header > *, [role=status]:not(.sr-only), .brief, figure, li, [data-kind])',
  '.loser > *',
  '.standings :is(li, p)',
  '[data-night] footer > *',
  '.buttons button',
  '.hero > *',
  '.next > *',
  // Its box, since on a phone the summary in it is meant to scroll.
  '.winner > .story',
];

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

export function faultsOfLayout(page: Page, insets = NO_INSETS): Promise<string[]> {
  return page.evaluate(
    ({ parts, insets }) => {
      const SLACK = 3;
      const faults: string[] = [];
      const boxes = parts.flatMap((part) =>
        [...document.querySelectorAll(part)].map((node) => {
          const name = `${part} "${node.ariaLabel ?? node.textContent.trim().slice(0, 20)}"`;
          const box = node.getBoundingClientRect();
          // On a short screen the hand is clipped, and its cards seem to sink behind the buttons.
          const hand = node.closest('[data-anchor=hand]');
          if (hand && getComputedStyle(hand).clipPath !== 'none') {
            box.height = hand.getBoundingClientRect().bottom - box.top;
          }
          return { part, node, name, box };
        }),
      );
      if (boxes.length < 6) faults.push('the parts were not found');
      for (const [index, { part, node, name, box }] of boxes.entries()) {
        const outside = Math.max(
          insets.left - box.left,
          insets.top - box.top,
          box.right - (innerWidth - insets.right),
          box.bottom - (innerHeight - insets.bottom),
        );
        if (outside > 1) faults.push(`${name} is ${outside} px outside`);
        const scrolls = getComputedStyle(node).overflowY === 'auto';
        if (scrolls && node.scrollHeight > node.clientHeight + 1) faults.push(`${name} is cut off`);
        if (node.matches('p, h2, .buttons *') && node.scrollWidth > node.clientWidth + 1) {
          faults.push(`${name} is too narrow for its text`);
        }
        for (const other of boxes.slice(index + 1)) {
          // Cards fan over each other, and the deck wears its labels.
          if (other.part === part && /hand|deck/.test(part)) continue;
          if (node.contains(other.node)) continue;
          const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
          const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
          if (across > SLACK && down > SLACK) faults.push(`${name} overlaps ${other.name}`);
        }
      }
      for (const card of document.querySelectorAll('[data-anchor=hand] li')) {
        const { left, top, height } = card.getBoundingClientRect();
        // The harness's style sheet would hide a card that is still guarded.
        document.adoptedStyleSheets = [];
        const touched = document.elementFromPoint(left + 10, top + height / 2);
        if (!card.contains(touched)) faults.push('a card in hand cannot be touched');
      }
      for (const name of document.querySelectorAll('section [data-card] .name')) {
        if (!name.checkVisibility()) faults.push('a peeked card has no name');
      }
      for (const name of document.querySelectorAll('main bdi')) {
        const cut = name.scrollWidth > name.clientWidth;
        if (cut && name.textContent === 'Francesca') faults.push('"Francesca" is cut short');
        const number = name.nextElementSibling?.getBoundingClientRect();
        const place = name.closest('li, button')?.getBoundingClientRect();
        if (number && place && number.right > place.right + 1) faults.push('a "(2)" is cut off');
      }
      if (document.documentElement.scrollWidth > innerWidth) faults.push('it scrolls sideways');
      return faults;
    },
    { parts: PARTS, insets },
  );
}
