import { prefersReducedMotion } from 'svelte/motion';
import type { Card } from '../../wire';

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

function animate(
  element: Element | null,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  if (!prefersReducedMotion.current) element?.animate(frames, timing);
}

export function shake(anchor: Anchor, pixels: number): void {
  const frames = [0, 1, -0.9, 0.7, -0.5, 0.25, 0].map((swing) => ({
    translate: `${swing * pixels}px ${swing * swing * pixels * 0.4}px`,
  }));
  animate(findAnchor(anchor), frames, { duration: 380 });
}

/** Brings a card from whoever played it to where it lies. STOP slams and SPECCHIO spins. */
export function land(element: Element, origin: Anchor, card: Card): void {
  // Measuring lays the page out, which the next frame does anyway.
  requestAnimationFrame(() => arrive(element, locate(origin), card));
}

function arrive(element: Element, from: Point, card: Card): void {
  const to = centreOf(element);
  const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, scale: 0.3, offset: 0 };
  if (card === 'stop') {
    const raised = { translate: '0 -1.5rem', scale: 2, offset: 0.6, easing: 'ease-in' };
    animate(element, [start, raised, { scale: 0.92, offset: 0.85 }], { duration: 380 });
  } else {
    const spin = card === 'specchio' ? { transform: 'rotateY(540deg)' } : {};
    animate(element, [{ ...start, ...spin }], { duration: 340, easing: 'ease-out' });
  }
}
