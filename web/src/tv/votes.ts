import type { Pace, Tally } from '../wire';

/** The room shows a result for 5.25, 3.5 or 1.6 s. The count leaves the verdict two fifths of that. */
const COUNT_MS: Record<Pace, number> = { slow: 3100, normal: 2100, fast: 900 };
const SLOWEST_STEP_MS = 600;

/** The votes in the order of turning, level for as long as they can be. They belong to nobody. */
export function ballotsOf({ passed, failed }: Tally): boolean[] {
  const level = 2 * Math.min(passed, failed);
  return Array.from({ length: passed + failed }, (_, index) =>
    index < level ? index % 2 === 0 : passed > failed,
  );
}

/** Calls `reach` with 1 for the first vote, and with `votes + 1` for the verdict. Returns how to stop. */
export function count(votes: number, pace: Pace, reach: (step: number) => void): () => void {
  const stepMs = Math.min(SLOWEST_STEP_MS, COUNT_MS[pace] / (votes + 1));
  const timers = Array.from({ length: votes + 1 }, (_, index) =>
    setTimeout(() => reach(index + 1), (index + 1) * stepMs),
  );
  return () => timers.forEach(clearTimeout);
}
