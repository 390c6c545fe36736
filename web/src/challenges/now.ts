import { createSubscriber } from 'svelte/reactivity';

const STEP_MS = 50;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, STEP_MS);
  return () => clearInterval(timer);
});

/** `performance.now()`, which keeps up to date whatever reads it. */
export function now(): number {
  subscribe();
  return performance.now();
}
