// What came into a hand or left it while its player was not looking.
import type { Card, SeenEvent } from '../wire';

export type News = Extract<SeenEvent, { type: 'drew' | 'moved' }> & { card: Card };

const MOST_TOLD = 6;

/**
 * Everything from the seat's last move on, oldest first: to make that move they had the phone, and were
 * told the rest. So it needs only the log, and survives a reload. `unattended` counts their latest moves
 * that a deadline or a bot made.
 */
export function newsFor(log: SeenEvent[], seat: number, unattended = 0): News[] {
  const moves = log.flatMap((event, index) => (isMoveOf(event, seat) ? [index] : []));
  const since = moves[moves.length - 1 - unattended] ?? 0;
  return log
    .slice(since)
    .filter((event) => isNewsFor(event, seat))
    .slice(-MOST_TOLD);
}

function isNewsFor(event: SeenEvent, seat: number): event is News {
  if (event.type === 'drew') return event.seat === seat && event.card !== null;
  return event.type === 'moved' && [event.from, event.to].includes(seat) && event.card !== null;
}

function isMoveOf(event: SeenEvent, seat: number): boolean {
  switch (event.type) {
    case 'drew':
    case 'drew_fatto':
    case 'responded':
    case 'hid':
      return event.seat === seat;
    case 'played':
      // What AIUTO turns over plays itself.
      return event.play.seat === seat && !event.revealed;
    case 'moved':
      return event.from === seat && event.how === 'given';
    default:
      return false;
  }
}
