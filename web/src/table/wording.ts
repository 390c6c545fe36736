import type { Who } from '../i18n/en/events';
import { t } from '../i18n/index.svelte';
import type { Card, Chain, Play, SeenEvent } from '../wire';
import { isThreeBianche, turnedOverFrom } from './history';

/** Who sits where. The `reader`'s seat is spoken to as "you". */
export interface Cast {
  names: string[];
  reader: number | null;
}

export function whoIs({ names, reader }: Cast, seat: number): Who {
  return { name: names[seat] ?? '?', you: seat === reader };
}

const nameOf = (card: Card): string => t.cards[card].name;
const nameIfSeen = (card: Card | null): string | null => card && nameOf(card);

/**
 * One event in plain words, with as much as it shows: a review's events show every card.
 * `log` is the game up to and including it, which some events need in order to be told in full.
 */
export function wordEvent(event: SeenEvent, cast: Cast, log: SeenEvent[] = []): string {
  const say = t.table.events;
  const who = (seat: number): Who => whoIs(cast, seat);
  switch (event.type) {
    case 'turn_began':
      return say.turn(who(event.seat), event.owed);
    case 'played':
      return wordPlay(event.play, cast, log);
    case 'responded':
      return say.responded(who(event.seat), nameOf(event.card));
    case 'cancelled':
      if (event.play.name) return say.cancelledThree(who(event.play.seat));
      return say.cancelled(who(event.play.seat), nameOf(event.play.card));
    case 'turned_back': {
      const card = event.play.name ? say.three : nameOf(event.play.card);
      return say.turnedBack(who(event.by), card, who(event.play.seat));
    }
    case 'found_nothing':
      if (isThreeBianche(log)) return say.threeFoundNothing(who(event.target));
      return say.foundNothing(who(event.target), nameOf(event.card));
    case 'named':
      return say.named(who(event.seat), who(event.target), nameOf(event.card));
    case 'missed':
      return say.missed(who(event.target), nameOf(event.card));
    case 'revealed':
      return say.revealed(who(event.user), who(event.from), nameOf(event.card), event.usable);
    case 'skipped':
      return say.skipped(who(event.seat));
    case 'attacked':
      return say.attacked(who(event.target), event.owed);
    case 'drew':
      return say.drew(who(event.seat), nameIfSeen(event.card));
    case 'drew_fatto':
      return say.drewFatto(who(event.seat));
    case 'peeked':
      return say.peeked(who(event.seat), event.cards?.map(nameOf).join(', ') ?? null);
    case 'shuffled':
      return say.shuffled(who(event.seat));
    case 'moved': {
      const word = event.how === 'stolen' ? say.stolen : say.given;
      return word(who(event.from), who(event.to), nameIfSeen(event.card));
    }
    case 'challenge_began':
      return say.challengeBegan(who(event.seat));
    case 'challenge_ended':
      return say.challengeEnded(who(event.seat), event.passed);
    case 'hid':
      return say.hid(who(event.seat), event.depth);
    case 'out':
      return say.out(who(event.seat));
    case 'lost':
      return say.lost(who(event.seat));
    case 'won':
      return say.won(who(event.seat));
  }
}

/** The event at `index` of a log. */
export function wordLogged(log: SeenEvent[], index: number, cast: Cast): string {
  const event = log[index];
  return event ? wordEvent(event, cast, log.slice(0, index + 1)) : '';
}

/** The card last played or about to be aimed, with its owner if AIUTO turned it over. */
export function wordCard(card: Card, cast: Cast, log: SeenEvent[]): string {
  const owner = turnedOverFrom(log);
  return owner === null ? nameOf(card) : t.table.events.cardOf(whoIs(cast, owner), nameOf(card));
}

export function wordPlay(
  { seat, card, against, name }: Play,
  cast: Cast,
  log: SeenEvent[],
): string {
  const who = whoIs(cast, seat);
  const target = against === null ? null : whoIs(cast, against);
  if (target && name) return t.table.events.playedThree(who, target, nameOf(name));
  // A PASSA counts as against the next player, but nobody would say that it is played on them.
  return t.table.events.played(who, wordCard(card, cast, log), card === 'passa' ? null : target);
}

/** The card on top of a chain. */
export function wordTop({ play, responses }: Chain, cast: Cast, log: SeenEvent[]): string {
  const top = responses.at(-1);
  return top ? wordEvent({ type: 'responded', ...top }, cast) : wordPlay(play, cast, log);
}

/** What a chain comes to if nobody else answers. */
export function wordOutcome({ play, outcome }: Chain, cast: Cast): string {
  if (outcome === 'cancelled') return wordEvent({ type: 'cancelled', play }, cast);
  const { events: say, outcome: will } = t.table;
  const player = whoIs(cast, play.seat);
  const target = whoIs(cast, play.against ?? play.seat);
  const [user, victim] = outcome === 'turned_back' ? [target, player] : [player, target];
  switch (play.card) {
    case 'previsione':
      return say.peeked(user, null);
    case 'impasta':
      return say.shuffled(user);
    case 'passa':
      return will.skips(user);
    case 'bastarda':
      return will.attacked(victim);
    case 'grazie':
      return say.stolen(victim, user, null);
    case 'aiuto':
      return will.uses(user, victim);
    case 'bianca':
      if (!play.name) return will.gives(victim, user);
      return will.demands(user, victim, outcome === 'turned_back' ? null : nameOf(play.name));
    case 'cartina':
      return will.saved(user);
    // These begin no chain. They are listed so that the type check asks for a new card's words.
    case 'fatto':
    case 'stop':
    case 'specchio':
      return '';
  }
}

/** The card that an event is about, to show beside its words. */
export function cardOf(event: SeenEvent): Card | null {
  if ('play' in event) return event.play.card;
  if ('card' in event) return event.card;
  return ['drew_fatto', 'hid', 'out'].includes(event.type) ? 'fatto' : null;
}
