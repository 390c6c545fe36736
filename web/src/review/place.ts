// Where a reader is in a review. It lives in the browser's history, so Back and a reload find it.

export const TABS = ['recap', 'replay', 'chances'] as const;
export type Tab = (typeof TABS)[number];

export interface Place {
  tab: Tab;
  step: number;
}

export const BEGINNING: Place = { tab: 'recap', step: 0 };

export function currentPlace(): Place | null {
  return (history.state as { review?: Place } | null)?.review ?? null;
}

/** Makes a new entry in the history. Null is the page that opens a file. */
export function goTo(review: Place | null): void {
  history.pushState({ review }, '');
}

export function updatePlace(review: Place): void {
  history.replaceState({ review }, '');
}
