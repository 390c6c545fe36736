// The owls that friends land on the deck. The room keeps none: each screen follows the reactions and the events.
import type { Happening } from '../../room/client.svelte';
import { playSound } from '../../sound';
import type { SeenEvent } from '../../wire';
import type { TableModel } from '../model.svelte';

export const SULK_MS = 3200;
/** The room takes one reaction in this time from each player. */
const REST_MS = 1500;
/** A turn that ends in any of these has brought no FATTO!. */
const LETDOWNS: SeenEvent['type'][] = ['drew', 'skipped', 'attacked', 'turn_began'];

/** Each owl is its player's place in the room. */
export class Roost {
  staring: number[] = $state.raw([]);
  /** Over the FATTO! that is on the table. */
  gloating: number[] = $state.raw([]);
  sulking: number[] = $state.raw([]);
  #resting = $state(false);

  readonly #table: TableModel;
  #sulk: ReturnType<typeof setTimeout> | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(table: TableModel) {
    this.#table = table;
  }

  /** Whether this screen has an owl to send in this turn. */
  get offered(): boolean {
    const { state, view } = this.#table;
    const hasFriends = !state.room.solo && !state.room.one_phone;
    return hasFriends && state.you !== null && view.phase === 'turn' && view.turn !== state.seat;
  }

  get ready(): boolean {
    return !this.#resting && !this.staring.includes(this.#placeOf(this.#table.state.you?.id));
  }

  jinx(): void {
    if (!this.ready) return;
    this.#startResting();
    this.#table.client.send({ type: 'react', reaction: 'jinx' });
  }

  notice(happening: Happening): void {
    if (happening.type === 'events') {
      for (const event of happening.events) this.#follow(event);
    } else if (happening.type === 'reaction') {
      const isOwn = happening.player === this.#table.state.you?.id;
      if (isOwn) this.#startResting();
      if (happening.reaction === 'jinx') this.#land(this.#placeOf(happening.player), isOwn);
    }
  }

  /** After a gap, in which the turn may have ended. */
  clear(): void {
    this.staring = this.gloating = [];
  }

  #placeOf(player: number | undefined): number {
    return this.#table.state.room.players.findIndex(({ id }) => id === player);
  }

  #startResting(): void {
    this.#resting = true;
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => (this.#resting = false), REST_MS);
  }

  #land(owl: number, isOwn: boolean): void {
    const { view, tv } = this.#table;
    const isTooLate = owl === view.turn || ['rescue', 'challenge', 'hide'].includes(view.phase);
    if (isTooLate || this.staring.includes(owl)) return;
    this.staring = [...this.staring, owl];
    if (isOwn || tv) playSound('hoot');
  }

  #follow({ type }: SeenEvent): void {
    if (type === 'drew_fatto') {
      [this.gloating, this.staring, this.sulking] = [this.staring, [], []];
    } else if (LETDOWNS.includes(type)) {
      if (this.staring.length > 0) {
        this.sulking = this.staring;
        clearTimeout(this.#sulk);
        this.#sulk = setTimeout(() => (this.sulking = []), SULK_MS);
      }
      this.clear();
    }
  }
}
