import { t } from '../i18n/index.svelte';
import type { Card, Chain, Play, SeenEvent, Trap } from '../wire';
import { isThreeBianche, turnedOverFrom } from './history';

/** Who sits where. The `reader`'s seat is spoken to as "you". */
export interface Cast {
  names: string[];
  reader: number | null;
}

export function nameAt({ names }: Cast, seat: number): string {
  return names[seat] ?? '?';
}

/** The players in a sentence, and which of them is the reader. */
export function about(
  cast: Cast,
  who: number,
  target = who,
): { who: string; target: string; you: 'who' | 'target' | 'other' } {
  const you = cast.reader === who ? 'who' : cast.reader === target ? 'target' : 'other';
  return { who: nameAt(cast, who), target: nameAt(cast, target), you };
}

export function wordTrap({ hider, victim }: Trap, cast: Cast): string {
  return t.events[hider === victim ? 'ownTrap' : 'trap'](about(cast, hider, victim));
}

const nameOf = (card: Card): string => t.cards[card].name;

/**
 * One event in plain words, with as much as it shows: a review's events show every card.
 * `log` is the game up to and including it, which some events need in order to be told in full.
 */
export function wordEvent(event: SeenEvent, cast: Cast, log: SeenEvent[] = []): string {
  const say = t.events;
  const shown = cardOf(event);
  const told = (who: number, target?: number): ReturnType<typeof about> & { card: string } => ({
    ...about(cast, who, target),
    card: shown ? nameOf(shown) : '',
  });
  switch (event.type) {
    case 'turn_began':
      return say.turn({ ...told(event.seat), owed: event.owed });
    case 'played':
      return wordPlay(event.play, cast, log);
    case 'cancelled':
      return say[event.play.name ? 'cancelledThree' : 'cancelled'](told(event.play.seat));
    case 'turned_back':
      return say[event.play.name ? 'turnedBackThree' : 'turnedBack'](
        told(event.by, event.play.seat),
      );
    case 'found_nothing':
      return say[isThreeBianche(log) ? 'threeFoundNothing' : 'foundNothing'](told(event.target));
    case 'named':
      return say.named(told(event.seat, event.target));
    case 'missed':
      return say.missed(told(event.target));
    case 'revealed':
      return say[event.usable ? 'revealed' : 'revealedUnusable'](told(event.user, event.from));
    case 'attacked':
      return say.attacked({ ...told(event.target), owed: event.owed });
    case 'drew':
      return say[event.card ? 'drew' : 'drewUnseen'](told(event.seat));
    case 'drew_fatto':
      return say.drewFatto(told(event.seat));
    case 'peeked':
      if (!event.cards?.length) return say.peekedUnseen(told(event.seat));
      return say.peeked({ ...told(event.seat), cards: event.cards.map(nameOf).join(', ') });
    case 'moved':
      return event.how === 'stolen'
        ? say[event.card ? 'stolen' : 'stolenUnseen'](told(event.to, event.from))
        : say[event.card ? 'given' : 'givenUnseen'](told(event.from, event.to));
    case 'challenge_began':
      return say.challengeBegan(told(event.seat));
    case 'challenge_ended':
      return say[event.passed ? 'challengePassed' : 'challengeFailed'](told(event.seat));
    case 'hid':
      if (event.depth === null) return say.hidUnseen(told(event.seat));
      return say.hid({ ...told(event.seat), depth: event.depth });
    case 'responded':
    case 'skipped':
    case 'shuffled':
    case 'out':
    case 'lost':
    case 'won':
      return say[event.type](told(event.seat));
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
  return owner === null
    ? nameOf(card)
    : t.events.cardOf({ ...about(cast, owner), card: nameOf(card) });
}

export function wordPlay(
  { seat, card, against, name }: Play,
  cast: Cast,
  log: SeenEvent[],
): string {
  const players = about(cast, seat, against ?? seat);
  if (against !== null && name) return t.events.playedThree({ ...players, card: nameOf(name) });
  // A PASSA counts as against the next player, but nobody would say that it is played on them.
  const isAimed = against !== null && card !== 'passa';
  return t.events[isAimed ? 'playedOn' : 'played']({ ...players, card: wordCard(card, cast, log) });
}

/** The card on top of a chain. */
export function wordTop({ play, responses }: Chain, cast: Cast, log: SeenEvent[]): string {
  const top = responses.at(-1);
  return top ? wordEvent({ type: 'responded', ...top }, cast) : wordPlay(play, cast, log);
}

/** What a chain comes to if nobody else answers. */
export function wordOutcome({ play, outcome }: Chain, cast: Cast): string {
  if (outcome === 'cancelled') return wordEvent({ type: 'cancelled', play }, cast);
  const [say, will] = [t.events, t.table.outcome];
  const player = about(cast, play.seat, play.against ?? play.seat);
  const target = about(cast, play.against ?? play.seat, play.seat);
  const [user, victim] = outcome === 'turned_back' ? [target, player] : [player, target];
  switch (play.card) {
    case 'previsione':
      return say.peekedUnseen(user);
    case 'impasta':
      return say.shuffled(user);
    case 'passa':
      return will.skips(user);
    case 'bastarda':
      return will.attacked(victim);
    case 'grazie':
      return say.stolenUnseen(user);
    case 'aiuto':
      return will.uses(user);
    case 'bianca':
      if (!play.name) return will.gives(victim);
      if (outcome === 'turned_back') return will.demandsAny(user);
      return will.demands({ ...user, card: nameOf(play.name) });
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
