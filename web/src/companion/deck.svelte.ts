import { recall, remember } from '../storage';
import type { Pack, TableCard } from '../wire';

export type Card = Pick<TableCard, 'id' | 'text' | 'seconds' | 'min_players'> & {
  [Field in 'title' | 'pass' | 'answer' | 'secret']: TableCard[Field] | null;
} & Partial<Pick<TableCard, 'partners' | 'physical'>>;

interface Saved {
  players: number;
  physical: boolean;
  pack: Pack | null;
  packAlone: boolean;
  /** The cards drawn since the last shuffle. The last one is face up. */
  drawn: number[];
}

/** Our cards have ids below this, and a pack's count from it. */
const FIRST_PACK_ID = 1_000;
const FRESH: Saved = { players: 4, physical: true, pack: null, packAlone: false, drawn: [] };

/** The challenge deck beside a cardboard game. It outlasts a reload, as a pile on the table would. */
export class Deck {
  ours: TableCard[] = $state.raw([]);
  saved: Saved = $state.raw({ ...FRESH, ...recall<Partial<Saved>>('companion', {}) });

  readonly #all: Card[] = $derived([
    ...(this.saved.pack && this.saved.packAlone ? [] : this.ours),
    ...(this.saved.pack?.challenges ?? []).map(({ text, ...numbers }, index) => ({
      ...{ title: null, pass: null, answer: null, secret: null, ...numbers },
      id: FIRST_PACK_ID + index,
      text: { it: text, en: text },
    })),
  ]);
  /** The cards that this table can play, and those of them not yet drawn. */
  readonly playable: Card[] = $derived(
    this.#all.filter(
      (card) => card.min_players <= this.saved.players && (this.saved.physical || !card.physical),
    ),
  );
  readonly left: Card[] = $derived(
    this.playable.filter(({ id }) => !this.saved.drawn.includes(id)),
  );
  readonly faceUp: Card | undefined = $derived(
    this.#all.find(({ id }) => id === this.saved.drawn.at(-1)),
  );

  change(changes: Partial<Saved>): void {
    this.saved = { ...this.saved, ...changes };
    remember('companion', this.saved);
  }

  /** Another pack has other cards under the same ids. */
  usePack(pack: Pack | null, packAlone: boolean): void {
    const drawn = this.saved.drawn.filter((id) => id < FIRST_PACK_ID);
    this.change({ pack, packAlone, drawn });
  }

  /** With none left it shuffles first, and never deals the same card twice running if it can help it. */
  draw(): void {
    const shuffled = this.left.length === 0;
    const others = this.playable.filter((card) => card.id !== this.faceUp?.id);
    const choice = !shuffled ? this.left : others.length > 0 ? others : this.playable;
    const card = choice[Math.floor(Math.random() * choice.length)];
    if (card) this.change({ drawn: [...(shuffled ? [] : this.saved.drawn), card.id] });
  }
}
