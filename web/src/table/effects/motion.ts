import { prefersReducedMotion } from 'svelte/motion';

/** A place on the table, marked with `data-anchor`. */
export type Anchor = 'table' | 'stage' | 'deck' | 'discards' | 'hand' | `seat-${number}`;

export interface Point {
  x: number;
  y: number;
}

/** Where a seat's cards come from and go to, on the screen of `viewer`. */
export function cardsOf(seat: number, viewer: number | null): Anchor {
  return seat === viewer ? 'hand' : `seat-${seat}`;
}

export function findAnchor(anchor: Anchor): Element | null {
  return document.querySelector(`[data-anchor="${anchor}"]`);
}

function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** A place that is not on screen just now stands in the middle. */
export function locate(anchor: Anchor): Point {
  return centreOf(findAnchor(anchor) ?? findAnchor('stage') ?? document.documentElement);
}

export function shake(anchor: Anchor, pixels: number): void {
  const frames = [0, 1, -0.9, 0.7, -0.5, 0.25, 0].map((swing) => ({
    translate: `${swing * pixels}px ${swing * swing * pixels * 0.4}px`,
  }));
  if (!prefersReducedMotion.current) findAnchor(anchor)?.animate(frames, { duration: 380 });
}
