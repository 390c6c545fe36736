// No first hand needs a wrecked portrait, so that drawing is downloaded when it is first shown.
import type Wreck from './Wreck.svelte';

let wreck: typeof Wreck | undefined = $state.raw();

/** Reading it is reactive. Without it a portrait still has its red eyes. */
export function downloadedWreck(): typeof wreck {
  if (!wreck) {
    import('./Wreck.svelte').then(
      (module) => (wreck = module.default),
      () => undefined,
    );
  }
  return wreck;
}
