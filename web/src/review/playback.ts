// Moves cards as the recorded events say. It knows no rule, so no later rule can break an old game.
import type { Card, Deal, GameEvent, SavedGame } from '../wire';

const COMBO_SIZE = 3;

export interface DeckCard {
  card: Card;
  /** Who put this FATTO! here. A shuffle undoes that. */
  hiddenBy?: number;
  /** Who has peeked at it where it lies. */
  seenBy?: Set<number>;
}

/** The table with nothing hidden. */
export class OpenTable {
  hands: Card[][];
  /** Top first. */
  deck: DeckCard[];
  /** Oldest first. */
  discard: Card[] = [];
  alive: boolean[];
  turn: number;
  owed: number;
  /** A FATTO! that is drawn, and not yet hidden or discarded. */
  drawn: DeckCard | null = null;
  winner: number | null = null;

  constructor(deal: Deal) {
    this.hands = deal.hands.map((hand) => [...hand]);
    this.deck = deal.deck.map((card) => ({ card }));
    this.alive = [...deal.alive];
    this.turn = deal.turn;
    this.owed = deal.owed;
  }

  get fattosInDeck(): number {
    return this.deck.reduce((count, { card }) => count + Number(card === 'fatto'), 0);
  }

  /** Throws if the event needs a card that is not there. */
  apply(event: GameEvent): void {
    switch (event.type) {
      case 'turn_began':
        this.turn = event.seat;
        this.owed = event.owed;
        break;
      case 'played': {
        // A card that AIUTO turned over is in the discards already.
        const copies = event.revealed ? 0 : event.play.name === null ? 1 : COMBO_SIZE;
        for (let copy = 0; copy < copies; copy++) this.#discard(event.play.seat, event.play.card);
        break;
      }
      case 'responded':
        this.#discard(event.seat, event.card);
        break;
      case 'revealed':
        this.#discard(event.from, event.card);
        break;
      case 'moved':
        this.#take(event.from, event.card);
        this.#hand(event.to).push(event.card);
        break;
      case 'drew':
        this.#hand(event.seat).push(this.#draw(event.card).card);
        break;
      case 'drew_fatto':
        mustHold(this.drawn === null);
        this.drawn = this.#draw('fatto');
        break;
      case 'hid':
        mustHold(this.drawn !== null && event.depth <= this.deck.length);
        this.deck.splice(event.depth, 0, { card: 'fatto', hiddenBy: event.seat });
        this.drawn = null;
        break;
      case 'peeked':
        for (const slot of this.deck.slice(0, event.cards.length)) {
          (slot.seenBy ??= new Set()).add(event.seat);
        }
        break;
      case 'shuffled':
        mustHold(event.deck.length === this.deck.length);
        this.deck = event.deck.map((card) => ({ card }));
        break;
      case 'out':
        if (this.drawn) this.discard.push('fatto');
        for (const card of event.hand) this.#discard(event.seat, card);
        this.alive[event.seat] = false;
        this.drawn = null;
        break;
      case 'won':
        this.winner = this.turn = event.seat;
        this.owed = 1;
        break;
    }
  }

  #hand(seat: number): Card[] {
    const hand = this.hands[seat];
    mustHold(hand !== undefined);
    return hand;
  }

  #take(seat: number, card: Card): void {
    const hand = this.#hand(seat);
    const place = hand.indexOf(card);
    mustHold(place >= 0);
    hand.splice(place, 1);
  }

  #discard(seat: number, card: Card): void {
    this.#take(seat, card);
    this.discard.push(card);
  }

  #draw(card: Card): DeckCard {
    const top = this.deck.shift();
    mustHold(top?.card === card);
    return top;
  }
}

function mustHold(fact: boolean): asserts fact {
  if (!fact) throw new Error('the events do not fit the cards');
}

/** The events that lead from one step to another. */
export function eventsBetween(game: SavedGame, from: number, to: number): GameEvent[] {
  return game.steps.slice(from, to).flatMap(({ events }) => events);
}

/** Who lost, if the game is a round. Its estimates are then chances of losing. */
export function loserOf(game: SavedGame): number | null {
  return game.steps.at(-1)?.events.find((event) => event.type === 'lost')?.seat ?? null;
}

/** The table after `step` steps. */
export function tableAt(game: SavedGame, step: number): OpenTable {
  const table = new OpenTable(game.deal);
  for (const event of eventsBetween(game, 0, step)) table.apply(event);
  return table;
}
