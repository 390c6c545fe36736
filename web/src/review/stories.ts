import type { SavedGame } from '../wire';
import { OpenTable, type DeckCard } from './playback';

/** One drawn FATTO!: where it came from, what it did, and where it went. */
export interface FattoStory {
  /** The step that shows it drawn. */
  step: number;
  seat: number;
  /** Null if the deal or a shuffle put it there. */
  hiddenBy: number | null;
  outcome: 'cartina' | 'challenge' | 'failed' | 'out';
  hiding: Hiding | null;
}

export interface Hiding {
  depth: number;
  /** The cards in the deck without it. */
  among: number;
  /** Null if it was still there at the end. */
  fate: { type: 'drawn' | 'shuffled'; seat: number } | null;
}

export function fattoStories(game: SavedGame): FattoStory[] {
  const table = new OpenTable(game.deal);
  const stories: FattoStory[] = [];
  const lyingInWait = new Map<DeckCard | null | undefined, Hiding>();

  game.steps.forEach(({ events }, index) => {
    for (const event of events) {
      table.apply(event);
      const story = stories.at(-1);
      if (event.type === 'drew_fatto') {
        const { seat } = event;
        const hiding = lyingInWait.get(table.drawn);
        if (hiding) hiding.fate = { type: 'drawn', seat };
        lyingInWait.delete(table.drawn);
        const hiddenBy = table.drawn?.hiddenBy ?? null;
        stories.push({ step: index + 1, seat, hiddenBy, outcome: 'cartina', hiding: null });
      } else if (event.type === 'shuffled') {
        for (const hiding of lyingInWait.values())
          hiding.fate = { type: 'shuffled', seat: event.seat };
        lyingInWait.clear();
      } else if (story && event.type === 'challenge_ended') {
        story.outcome = event.passed ? 'challenge' : 'failed';
      } else if (story && event.type === 'out' && story.outcome !== 'failed') {
        story.outcome = 'out';
      } else if (story && event.type === 'hid') {
        story.hiding = { depth: event.depth, among: table.deck.length - 1, fate: null };
        lyingInWait.set(table.deck[event.depth], story.hiding);
      }
    }
  });
  return stories;
}
