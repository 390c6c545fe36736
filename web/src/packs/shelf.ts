import { backend } from '../net';
import { recall, remember } from '../storage';
import type { Pack } from '../wire';

const MOST_KEPT = 12;

/** The packs that this browser has played with, newest first. */
export function keptPacks(): Pack[] {
  return recall<Pack[]>('packs', []);
}

/** Takes the place of one with the same name, as when a file is edited and uploaded again. */
export function keepPack(pack: Pack): void {
  const others = keptPacks().filter(({ name }) => name !== pack.name);
  remember('packs', [pack, ...others].slice(0, MOST_KEPT));
}

export function forgetPack(pack: Pack): void {
  const others = keptPacks().filter(({ name }) => name !== pack.name);
  remember('packs', others);
}

/** The packs that the server offers. They are an extra, so a failure is an empty list. */
export function offeredPacks(): Promise<Pack[]> {
  return backend.offeredPacks().catch(() => []);
}

/** A name for a pasted list: the one that it has among `known`, or else one that none of them has. */
export function nameFor(list: Pack, known: Pack[]): string {
  const cards = JSON.stringify(list.challenges);
  const same = known.find(({ challenges }) => JSON.stringify(challenges) === cards);
  let name = list.name;
  for (let n = 2; known.some((pack) => pack.name === name); n++) name = `${list.name} ${n}`;
  return same?.name ?? name;
}
