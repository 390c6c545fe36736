// The acts are no part of the first load. Until they have come, a played card lies on the discards.
import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { interludeOf, nextShow, PAYOFF_MS, type Show } from '../../acts/performance';
import { withTexts } from '../../i18n/index.svelte';
import type { TableModel } from '../model.svelte';
import type * as Troupe from './troupe';

/** By then the first hand is on screen. */
const SOON_MS = 800;

let troupe: typeof Troupe | undefined = $state.raw();

function download(): void {
  withTexts(import('./troupe'), 'acts').then(
    (module) => (troupe = module),
    () => undefined,
  );
}

type OnStage = typeof Troupe & {
  /** What takes the place of the piles, if anything. */
  show: Show | null;
  roost: Troupe.Roost;
};

/** What the calling component's stage has to show, once it has been downloaded. */
export function followActs(table: () => TableModel): { readonly current: OnStage | undefined } {
  let show: Show | null = $state.raw(null);
  const roost = $derived(troupe && new troupe.Roost(table()));

  $effect.pre(() => {
    const { state } = table();
    const next = untrack(() => nextShow(show, state));
    show = next?.ended && prefersReducedMotion.current ? interludeOf(state) : next;
    if (state.log) untrack(() => roost?.clear());
  });
  $effect(() => {
    if (!show?.ended) return;
    const curtain = setTimeout(() => (show = interludeOf(table().state)), PAYOFF_MS);
    return () => clearTimeout(curtain);
  });
  $effect(() => {
    if (troupe) return;
    const soon = setTimeout(download, show ? 0 : SOON_MS);
    return () => clearTimeout(soon);
  });
  $effect(() => table().client.listen((happening) => roost?.notice(happening)));

  const current = $derived(troupe && roost && { ...troupe, show, roost });
  return {
    get current() {
      return current;
    },
  };
}
