import type { CallSlot } from '../wire';

/** What a call would pay, if it can be made now. */
export function pointsOf(slot: CallSlot | null | undefined): number | null {
  return slot && slot !== 'closed' && 'open' in slot ? slot.open : null;
}
