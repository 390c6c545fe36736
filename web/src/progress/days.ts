// Days are the device's own calendar dates, as in `2027-01-31`.
import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 5_000);
  return () => clearInterval(timer);
});

/** Reading it is reactive, so a page that is left open sees midnight pass. */
export function today(): string {
  subscribe();
  const now = Date.now();
  return new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);

/** The days in a row up to `date`. That one need not have been played yet. */
export function streakOn(date: string, days: Record<string, unknown>): number {
  let streak = Number(date in days);
  for (let day = dayBefore(date); day in days; day = dayBefore(day)) streak += 1;
  return streak;
}
