import type { Happening, RoomClient } from '../room/client.svelte';
import { shorten } from '../ui/names';
import type { Ahead, Card, Move, Player, SeenEvent, State, View } from '../wire';
import { aheadOf, askOf, responsesOf, usableCards, type Ask, type Draft, type Step } from './ask';
import type { Cast } from './wording';

export type OpenSheet =
  { type: 'log' | 'discards' | 'players' | 'end' } | { type: 'card'; card: Card } | null;

/** A peek shows for as long as it is the latest news, so that it hides nothing that follows. */
function endsInPeek(events: SeenEvent[]): boolean {
  const last = events.at(-1);
  return last?.type === 'peeked' && last.cards !== null;
}

export interface SharedSeats {
  /** The connection that the host's buttons go through, whoever holds the phone. */
  voice: RoomClient;
  at: (seat: number) => RoomClient | undefined;
}

/** One game on one screen: the server's state, and what the player has tapped so far. */
export class TableModel {
  readonly client: RoomClient;
  readonly tv: boolean;
  readonly #phone: () => SharedSeats | undefined;
  #shown: State & { view: View };
  /** The state that a move was sent for, so that a second tap sends nothing. */
  #answered: State | null = null;

  /** Keeps the last state that had a view, for the moment in which the table gives way. */
  readonly state: State & { view: View } = $derived.by(() => {
    const { state } = this.client;
    if (state?.view) this.#shown = { ...state, view: state.view };
    return this.#shown;
  });
  readonly view: View = $derived(this.state.view);
  readonly prompt: number = $derived(this.state.prompt);
  readonly fullCast: Cast = $derived({
    names: this.state.room.players.map(({ name }) => name),
    reader: this.state.seat,
  });
  /** For sentences that have little room. */
  readonly cast: Cast = $derived({ ...this.fullCast, names: this.fullCast.names.map(shorten) });
  /** Whether this screen belongs to someone who is still in the game. */
  readonly playing: boolean = $derived(this.view.alive[this.state.seat ?? -1] ?? false);

  /** With the prompt that it was begun in. */
  #draft: { draft: Draft; prompt: number; isAhead: boolean } | null = $state.raw(null);
  /** Written by taps, and starts afresh with each prompt. */
  #depth: number | null = $derived((void this.prompt, null));

  /** A card that was lifted only to be read, which stays up while the game goes on. */
  #reading: Card | null = $state(null);
  readonly lifted: Card | null = $derived(
    this.draft?.card ?? this.view.hand.find((card) => card === this.#reading) ?? null,
  );

  readonly ask: Ask = $derived.by(() => {
    if (this.state.room.paused) return { type: 'paused' };
    // No bot takes the challenge of someone who is connected.
    const challenged =
      this.state.challenge?.seat === this.state.seat && !this.state.challenge.by_bot;
    if (this.playing && this.client.me?.autopilot && !challenged) return { type: 'autopilot' };
    return askOf(this.state, this.view, this.draft);
  });
  readonly #mayAct: boolean = $derived(!['paused', 'autopilot'].includes(this.ask.type));
  readonly ahead: Ahead | undefined = $derived(this.#mayAct ? aheadOf(this.state) : undefined);
  readonly usable: Card[] = $derived(this.#mayAct ? usableCards(this.state.legal) : []);
  /** Those, and the cards that can be chosen ahead. */
  readonly playable: Card[] = $derived([...this.usable, ...usableCards(this.ahead?.legal ?? [])]);
  /** The lifted card, if it is one that cannot be played now. */
  readonly refused: Card | null = $derived(
    this.draft && !this.playable.includes(this.draft.card) ? this.draft.card : null,
  );
  /** Whether the player has more to decide than letting a card pass. */
  readonly deciding: boolean = $derived(
    this.ask.type === 'respond'
      ? this.ask.responses.length > 0
      : !['nothing', 'paused', 'autopilot'].includes(this.ask.type),
  );

  /** Whether the card on top of the chain is against this player. */
  readonly targeted: boolean = $derived(
    this.playing && this.view.chain?.against === this.state.seat,
  );

  peeking = $state(false);
  sheet: OpenSheet = $state.raw(null);

  constructor(client: RoomClient, tv: boolean, phone = (): SharedSeats | undefined => undefined) {
    const { state } = client;
    if (!state?.view) throw new Error('The table needs a game to show.');
    this.client = client;
    this.tv = tv;
    this.#phone = phone;
    this.#shown = { ...state, view: state.view };
    this.peeking = endsInPeek(client.log);
  }

  /** The connection for the host's buttons. On a shared phone it need not be the one that is shown. */
  get voice(): RoomClient {
    return this.#phone()?.voice ?? this.client;
  }

  /** The connection of a seat that is played on this phone, covered or not. */
  at(seat: number): RoomClient | undefined {
    return this.#phone()?.at(seat) ?? (seat === this.state.seat ? this.client : undefined);
  }

  holds(seat: number): boolean {
    return this.at(seat) !== undefined;
  }

  /** It ends with its prompt, but one that was begun ahead goes on into the turn that it was for. */
  get draft(): Draft | null {
    if (!this.#draft) return null;
    const { draft, prompt, isAhead } = this.#draft;
    const isOwnTurn = this.view.phase === 'turn' && this.view.turn === this.state.seat;
    const goesOn = isAhead && isOwnTurn && this.prompt === prompt + 1;
    return goesOn || this.prompt === prompt ? draft : null;
  }

  set draft(draft: Draft | null) {
    const isAhead = usableCards(this.ahead?.legal ?? []).some((card) => card === draft?.card);
    this.#draft = draft && { draft, prompt: this.prompt, isAhead };
  }

  /** Where the FATTO! would be hidden. */
  get depth(): number {
    return this.#depth ?? (this.ask.type === 'hide' ? (this.ask.depths[0] ?? 0) : 0);
  }

  set depth(depth: number) {
    this.#depth = depth;
  }

  get hostName(): string {
    return shorten(this.client.host?.name ?? '?');
  }

  player(seat: number): Player | undefined {
    return this.state.room.players[seat];
  }

  name(seat: number): string {
    return this.player(seat)?.name ?? '?';
  }

  take(step: Step): void {
    if (!('type' in step)) {
      this.draft = step;
    } else if (this.#answered !== this.state) {
      this.#answered = this.state;
      this.#reading = null;
      const isAhead = this.view.chain && step.type !== 'respond' && step.type !== 'allow';
      if (isAhead) this.chooseAhead(step);
      else this.client.move(step);
    }
  }

  /** Null takes the choice back. */
  chooseAhead(move: Move | null): void {
    this.putDown();
    this.client.send({ type: 'choose_ahead', prompt: this.prompt, move });
  }

  hold(): void {
    this.client.send({ type: 'hold', prompt: this.prompt });
  }

  /** A response goes at once, since its window is short. Any other card is lifted first. */
  tapCard(card: Card): void {
    const usable = this.playable.includes(card);
    const response = usable && responsesOf(this.state).find((move) => move.card === card);
    // Or the last choice would be played while they make another.
    if (usable && !response && this.ahead?.chosen) this.chooseAhead(null);
    if (response) {
      this.take(response);
    } else if (card === (usable ? this.draft?.card : this.lifted)) {
      this.putDown();
    } else {
      this.draft = { card };
      this.#reading = usable ? null : card;
    }
  }

  putDown(): void {
    this.draft = this.#reading = null;
  }

  notice(happening: Happening): void {
    if (happening.type === 'refused') this.#answered = null;
    if (happening.type === 'events') this.peeking = endsInPeek(happening.events);
  }
}
