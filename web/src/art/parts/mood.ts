import { getContext, setContext } from 'svelte';

const BAKED = Symbol('baked');

/** Gives every eye drawn inside this component the look of a player who is out. */
export function setBaked(baked: () => boolean): void {
  setContext(BAKED, baked);
}

export function isBaked(): () => boolean {
  return getContext<(() => boolean) | undefined>(BAKED) ?? (() => false);
}
