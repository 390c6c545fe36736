// The acts are no part of the first load. Until they have come, a played card lies on the discards.
import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { nextPerformance, PAYOFF_MS, type Performance } from '../../acts/performance';
import { withTexts } from '../../i18n/index.svelte';
import type { TableModel } from '../model.svelte';
import type ActComponent from './Act.svelte';

/** By then the first hand is on screen. */
const SOON_MS = 800;

let Act: typeof ActComponent | undefined = $state.raw();

function download(): void {
  withTexts(import('./Act.svelte')).then(
    (module) => (Act = module.default),
    () => undefined,
  );
}

interface OnStage {
  Act: typeof ActComponent;
  performance: Performance;
}

/** What the calling component's stage has to show in place of the piles, if anything. */
export function followActs(table: () => TableModel): { readonly current: OnStage | null } {
  let performance: Performance | null = $state.raw(null);

  $effect.pre(() => {
    const { state } = table();
    const next = untrack(() => nextPerformance(performance, state));
    performance = next?.ended && prefersReducedMotion.current ? null : next;
  });
  $effect(() => {
    if (!performance?.ended) return;
    const curtain = setTimeout(() => (performance = null), PAYOFF_MS);
    return () => clearTimeout(curtain);
  });
  $effect(() => {
    if (Act) return;
    const soon = setTimeout(download, performance ? 0 : SOON_MS);
    return () => clearTimeout(soon);
  });

  const current = $derived(Act && performance ? { Act, performance } : null);
  return {
    get current() {
      return current;
    },
  };
}
