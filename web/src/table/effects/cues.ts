import type { Sound } from '../../sound';
import type { Card, SeenEvent, State } from '../../wire';
import { cardsOf, type Anchor } from './motion';

export interface FlightCue {
  type: 'flight';
  /** Null for a card that this viewer does not see. */
  card: Card | null;
  from: Anchor;
  to: Anchor;
  /** Where it stops on the way, large enough to read. */
  via?: Anchor;
}

export interface SplashCue {
  type: 'splash';
  event: Extract<SeenEvent, { type: 'drew_fatto' | 'out' }>;
  lengthMs: number;
}

export type Cue =
  | FlightCue
  | SplashCue
  | { type: 'sound'; sound: Sound }
  | { type: 'shake'; anchor: Anchor; pixels: number }
  /** The shared screen calls a player by name. */
  | { type: 'call'; seat: number };

/** More events than this at once are a skip or a catch-up, of which only the end is shown. */
export const MOST_SHOWN = 8;
export const SPLASH_MS = 1400;
/** Whoever is out has nothing to hurry back to, and a trap takes a moment to enjoy. */
const LONG_EXIT_MS = 2600;

const sound = (name: Sound): Cue => ({ type: 'sound', sound: name });
const shake = (anchor: Anchor, pixels: number): Cue => ({ type: 'shake', anchor, pixels });
const fly = (card: Card | null, from: Anchor, to: Anchor, via?: Anchor): Cue => ({
  type: 'flight',
  card,
  from,
  to,
  via,
});

/** What to show and play for some events, each with its delay. The table itself never waits for them. */
export function cuesFor(events: SeenEvent[], state: State): { cue: Cue; delayMs: number }[] {
  const shown = events.length > MOST_SHOWN ? events.slice(-2) : events;
  let delayMs = 0;
  const cues = shown.flatMap((event) => {
    const timed = cuesOf(event, state).map((cue) => ({
      cue,
      delayMs: delayMs + lagOf(event, cue),
    }));
    if (timed.some(({ cue }) => cue.type === 'splash')) delayMs += SPLASH_MS - 200;
    else if (timed.length > 0) delayMs += 250;
    return timed;
  });
  const { choice, chain } = state.view ?? {};
  if (choice) cues.push({ cue: { type: 'call', seat: choice.seat }, delayMs });
  // The whole room hears a phone, so its sounds must not depend on what is in the hand.
  if (state.seat !== null && chain?.against === state.seat) {
    cues.push({ cue: sound('turn'), delayMs });
  }
  return cues;
}

/** A STOP is heard and felt as it lands, and a stolen card is shown once the thief has been seen to take it. */
function lagOf(event: SeenEvent, cue: Cue): number {
  if (event.type === 'responded') return event.card === 'stop' ? 280 : 0;
  const stolen = event.type === 'moved' && event.how !== 'given';
  return stolen && cue.type === 'flight' ? 600 : 0;
}

function cuesOf(event: SeenEvent, state: State): Cue[] {
  const at = (seat: number): Anchor => cardsOf(seat, state.seat);
  // A chain's cards have their act, but a card that nobody can answer opens none.
  const put = (card: Card, seat: number): Cue[] =>
    state.view?.chain ? [] : [fly(card, at(seat), 'discards')];
  switch (event.type) {
    case 'turn_began':
      return [{ type: 'call', seat: event.seat }];
    case 'drew':
      return [
        sound('draw'),
        fly(event.card, 'deck', at(event.seat), event.card ? 'deck' : undefined),
      ];
    case 'played':
      return [sound('play'), ...put(event.play.card, event.play.seat)];
    case 'responded':
      return event.card === 'stop'
        ? [sound('stop'), shake('stage', 9), ...put(event.card, event.seat)]
        : [sound('mirror'), ...put(event.card, event.seat)];
    case 'turned_back':
      return [sound('mirror')];
    case 'revealed':
      return [sound('steal'), fly(event.card, at(event.from), 'discards', 'stage')];
    case 'moved':
      return [
        sound('steal'),
        fly(event.card, at(event.from), at(event.to), event.card ? 'stage' : undefined),
      ];
    case 'shuffled':
      return [sound('shuffle'), shake('deck', 16)];
    case 'peeked':
      return [sound('draw'), shake('deck', 4)];
    case 'attacked':
      return [shake(at(event.target), 8)];
    case 'drew_fatto':
      return [sound('fatto'), shake('table', 10), { type: 'splash', event, lengthMs: SPLASH_MS }];
    // If a deadline or a bot chose it, its player is probably not looking.
    case 'challenge_began':
      return event.seat === state.seat ? [sound('turn')] : [];
    case 'hid':
      return [sound('saved'), fly('fatto', at(event.seat), 'deck')];
    case 'out': {
      const lengthMs = event.seat === state.seat || state.trap ? LONG_EXIT_MS : SPLASH_MS;
      return [sound('out'), { type: 'splash', event, lengthMs }];
    }
    case 'won':
      return [sound('win')];
    default:
      return [];
  }
}
