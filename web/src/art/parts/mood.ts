import { getContext, setContext } from 'svelte';

const BAKED = Symbol('baked');
const MARKS = Symbol('marks');
const STARTLED = Symbol('startled');

/** Gives every eye drawn inside this component the look of a player who is out. */
export function setBaked(baked: () => boolean): void {
  setContext(BAKED, baked);
}

export function isBaked(): () => boolean {
  return getContext<(() => boolean) | undefined>(BAKED) ?? (() => false);
}

/** The same for the eyes of someone who has lost this many rounds. */
export function setMarks(marks: () => number): void {
  setContext(MARKS, marks);
}

export function getMarks(): () => number {
  return getContext<(() => number) | undefined>(MARKS) ?? (() => 0);
}

/** Opens wide every eye drawn inside this component. */
export function setStartled(startled: () => boolean): void {
  setContext(STARTLED, startled);
}

export function isStartled(): () => boolean {
  return getContext<(() => boolean) | undefined>(STARTLED) ?? (() => false);
}
