// What the log knows of the present moment, and the view does not.
import type { SeenEvent } from '../wire';

/** Whose hand the card last played, or about to be aimed, came from if AIUTO turned it over. */
export function turnedOverFrom(log: SeenEvent[]): number | null {
  const origin = log.findLast(
    (event) => event.type === 'revealed' || (event.type === 'played' && !event.revealed),
  );
  return origin?.type === 'revealed' ? origin.from : null;
}

/** Whether the last play was of three BIANCHE. */
export function isThreeBianche(log: SeenEvent[]): boolean {
  return Boolean(log.findLast((event) => event.type === 'played')?.play.name);
}

/** Whose STOP has just cancelled a CARTINA, if that is the latest event. */
export function cartinaStoppedBy(log: SeenEvent[]): number | null {
  const latest = log.at(-1);
  if (latest?.type !== 'cancelled' || latest.play.card !== 'cartina') return null;
  const chain = log.slice(log.findLastIndex(({ type }) => type === 'played') + 1);
  // A chain is decided by its first response.
  return chain.find((event) => event.type === 'responded')?.seat ?? null;
}

/** Whether an event costs `seat` a card or a turn. */
export function hurts(event: SeenEvent, seat: number | null): boolean {
  if (event.type === 'moved') return event.from === seat && event.how !== 'given';
  if (event.type === 'revealed') return event.from === seat;
  return event.type === 'attacked' && event.target === seat;
}
