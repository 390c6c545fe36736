// The runs that count, by date, from the first "Ready!" on. Every tab reads and writes the same ones.
import { recall, remember } from '../storage';
import type { Log } from './dailyLog';
import { noteDay, progress } from './store.svelte';

/** After midnight, yesterday's run can be finished if it was played this recently. */
const BREAK_MS = 3_600_000;

const kept = (): Record<string, Log> => recall<Record<string, Log> | null>('daily', null) ?? {};

export const keptLog = (date: string): Log | undefined => kept()[date];

export function keep(date: string, log: Log): void {
  remember('daily', { ...kept(), [date]: log });
}

/** They count as they stand. */
export function closeAbandonedRuns(today: string, now: number): void {
  const recent = Object.entries(kept()).filter(([date, log]) => {
    // A date is still to come for someone who has travelled west.
    const isRecent = date >= today || Math.abs(now - log.startedAt) < BREAK_MS;
    if (!isRecent) noteDay(date, log.day);
    return isRecent;
  });
  remember('daily', Object.fromEntries(recent));
}

/** The run to carry on with, if there is one. */
export function unfinished(today: string, now: number): Log | undefined {
  closeAbandonedRuns(today, now);
  return Object.entries(kept()).find(([date]) => !(date in progress().days))?.[1];
}
