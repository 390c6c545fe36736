// The characters' portraits, each downloaded when it is first shown.
import type { Component } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Character } from '../../wire';

export interface Face {
  /** Absent while it is on its way. */
  Portrait?: Component;
  backdrop: string;
}

const SOURCES: Record<Character, [string, () => Promise<{ default: Component }>]> = {
  ciccio: ['#9db4ff', () => import('./Ciccio.svelte')],
  nonna: ['#ff9db8', () => import('./Nonna.svelte')],
  tino: ['#ffd23a', () => import('./Tino.svelte')],
  gazza: ['#8fe8d2', () => import('./Gazza.svelte')],
  lola: ['#6a34c4', () => import('./Lola.svelte')],
  prof: ['#b6e84a', () => import('./Prof.svelte')],
};

/** Null for one that could not be downloaded. */
const arrived = new SvelteMap<Character, Component | null>();

/** Null if there is none to show, as for a later release's character. Reading it is reactive. */
export function faceOf(id: string): Face | null {
  if (!Object.hasOwn(SOURCES, id)) return null;
  const character = id as Character;
  const [backdrop, load] = SOURCES[character];
  const Portrait = arrived.get(character);
  if (Portrait === undefined) {
    load().then(
      (module) => arrived.set(character, module.default),
      () => arrived.set(character, null),
    );
  }
  return Portrait === null ? null : { Portrait, backdrop };
}
