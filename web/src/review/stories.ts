import type { SavedGame } from '../wire';
import { OpenTable, type DeckCard } from './playback';

/** One drawn FATTO!: where it came from, what it did, and where it went. */
export interface FattoStory {
  /** The step that shows it drawn. */
  step: number;
  seat: number;
  /** Null if the deal or a shuffle put it there. */
  hiddenBy: number | null;
  /** Whether the player had seen this very card with a PREVISIONE. */
  peeked: boolean;
  /** The deck that it was drawn from, itself included. */
  deck: { cards: number; fattos: number };
  /** Whether a deadline or a bot made the draw for the player. */
  automatic: boolean;
  /** For each CARTINA that was cancelled, whose STOP did it. */
  stoppedBy: number[];
  outcome: 'cartina' | 'challenge' | 'failed' | 'out';
  /** Whether the player went out holding a CARTINA. */
  unusedCartina: boolean;
  hiding: Hiding | null;
}

export interface Hiding {
  depth: number;
  /** The cards in the deck without it. */
  among: number;
  /** Whether a deadline or a bot chose the place. */
  automatic: boolean;
  /** Null if it was still there at the end. */
  fate: { type: 'drawn' | 'shuffled'; seat: number } | null;
}

export function fattoStories(game: SavedGame): FattoStory[] {
  const table = new OpenTable(game.deal);
  const stories: FattoStory[] = [];
  const lyingInWait = new Map<DeckCard | null | undefined, Hiding>();
  /** A chain is decided by its first response. */
  let firstToAnswer: number | undefined;

  game.steps.forEach(({ events, chosen_for }, index) => {
    for (const event of events) {
      table.apply(event);
      const story = stories.at(-1);
      if (event.type === 'drew_fatto') {
        const { seat } = event;
        const hiding = lyingInWait.get(table.drawn);
        if (hiding) hiding.fate = { type: 'drawn', seat };
        lyingInWait.delete(table.drawn);
        stories.push({
          step: index + 1,
          seat,
          hiddenBy: table.drawn?.hiddenBy ?? null,
          peeked: table.drawn?.seenBy?.has(seat) ?? false,
          deck: { cards: table.deck.length + 1, fattos: table.fattosInDeck + 1 },
          automatic: chosen_for === seat,
          stoppedBy: [],
          outcome: 'cartina',
          unusedCartina: false,
          hiding: null,
        });
      } else if (event.type === 'shuffled') {
        for (const hiding of lyingInWait.values())
          hiding.fate = { type: 'shuffled', seat: event.seat };
        lyingInWait.clear();
      } else if (event.type === 'played') {
        firstToAnswer = undefined;
      } else if (event.type === 'responded') {
        firstToAnswer ??= event.seat;
      } else if (event.type === 'cancelled' && event.play.card === 'cartina') {
        if (firstToAnswer !== undefined) story?.stoppedBy.push(firstToAnswer);
      } else if (story && event.type === 'challenge_ended') {
        story.outcome = event.passed ? 'challenge' : 'failed';
      } else if (story && event.type === 'out') {
        if (story.outcome !== 'failed') story.outcome = 'out';
        story.unusedCartina = event.hand.includes('cartina');
      } else if (story && event.type === 'hid') {
        const automatic = chosen_for === event.seat;
        story.hiding = { depth: event.depth, among: table.deck.length - 1, automatic, fate: null };
        lyingInWait.set(table.deck[event.depth], story.hiding);
      }
    }
  });
  return stories;
}
