import { untrack } from 'svelte';
import type { RoomClient } from '../room/client.svelte';
import type { Device } from '../room/device.svelte';
import type { SeenEvent, State } from '../wire';
import { follow, lookAt, type Look } from './look';
import { newsFor, type News } from './news';
import { askedInWindow, firstLookers, wantedAlone } from './wanted';

/** A phone that several people pass around: who has it uncovered, and whom the game wants. */
export class SharedPhone {
  readonly device: Device;
  /** The connection without a token. */
  readonly table: RoomClient;
  #look: Look | null = $state.raw(null);
  /** Each seat's latest, to tell who has seen the hand that they were dealt. */
  #looks: Look[] = $state.raw([]);
  /** News that its player has had on screen, and covered with their own tap. */
  readonly #told = new WeakSet<SeenEvent>();

  readonly here: number[] = $derived.by(() =>
    this.device.clients.flatMap(({ state }) => state?.seat ?? []).sort((a, b) => a - b),
  );
  /** Derived, so that no state is drawn for a look that it has ended. */
  readonly look: Look | null = $derived.by(() => {
    const state = this.#look && this.device.at(this.#look.seat)?.state;
    return this.#look && state ? follow(this.#look, state, this.here) : null;
  });
  /** The connection of whoever's hand is showing. */
  readonly holder: RoomClient | undefined = $derived.by(() =>
    this.look && this.look.during !== 'challenge' ? this.device.at(this.look.seat) : undefined,
  );
  /** Who is the next to see their hand, before the game gets going. */
  readonly firstLooker: number | undefined = $derived.by(() => {
    const { state, log } = this.table;
    const hasLooked = (seat: number): boolean =>
      this.#looks.some((look) => look.seat === seat && look.game === state?.room.game);
    return state ? firstLookers(state, log, this.here).find((seat) => !hasLooked(seat)) : undefined;
  });
  readonly wanted: number | null = $derived.by(
    () => this.firstLooker ?? (this.table.state && wantedAlone(this.table.state, this.here)),
  );
  /** The prompt, while a bot is to move and nobody here has. */
  readonly botsOpening: number | undefined = $derived.by(() => {
    const { state, log } = this.table;
    if (!state || wantedAlone(state, this.here) !== null) return undefined;
    return firstLookers(state, log, this.here).length > 0 ? state.prompt : undefined;
  });
  readonly #isAnyoneLooking: boolean = $derived(this.firstLooker !== undefined || !!this.holder);
  readonly asked: number[] = $derived.by(() =>
    this.table.state ? askedInWindow(this.table.state, this.here) : [],
  );
  /** What the holder has not been told yet. */
  readonly news: News[] = $derived.by(() => {
    const { holder, look } = this;
    if (!holder || !look) return [];
    const unattended = holder.me?.autopilot ? Infinity : holder.state?.you?.missed;
    return newsFor(holder.log, look.seat, unattended).filter((news) => !this.#told.has(news));
  });

  constructor(device: Device, table: RoomClient) {
    this.device = device;
    this.table = table;
  }

  /** To be called in an effect: a look that has ended stays ended. */
  settle(): void {
    this.#look = this.look;
  }

  uncover(seat: number): void {
    this.#look = this.table.state && lookAt(this.table.state, seat);
    if (this.#look) this.#looks = [...this.#looks.filter((look) => look.seat !== seat), this.#look];
  }

  /** To be called in an effect: a bot that starts waits until the last first look is over. */
  keepBotsWaiting(): void {
    const [prompt, looking] = [this.botsOpening, this.#isAnyoneLooking];
    const { lead } = this.device;
    if (prompt === undefined || !lead.online) return;
    untrack(() => lead.send({ type: 'look_first', prompt, looking }));
  }

  /** By the holder's own tap, so they have seen what was on screen. */
  pass(): void {
    for (const news of this.news) this.#told.add(news);
    // Or the clock that they stopped would stay so.
    if (this.holder?.state?.held_by === this.look?.seat) this.holder?.move({ type: 'allow' });
    this.cover();
  }

  cover(): void {
    this.#look = null;
  }

  /** Stops the window's clock while `seat` looks at their responses. */
  hold(seat: number): void {
    const { state } = this.table;
    if (state) this.device.at(seat)?.send({ type: 'hold', prompt: state.prompt });
    this.uncover(seat);
  }

  /** Whether `seat` has let the card pass already. */
  hasAllowed(seat: number): boolean {
    const own = this.#inStep(seat);
    return own?.legal.length === 0;
  }

  allowForAll(): void {
    const { state } = this.table;
    if (!state) return;
    for (const seat of this.asked.filter((seat) => !this.hasAllowed(seat))) {
      this.device.at(seat)?.send({ type: 'move', prompt: state.prompt, move: { type: 'allow' } });
    }
  }

  /** A seat's state, once it has caught up with the table's. Each comes on a connection of its own. */
  #inStep(seat: number): State | undefined {
    const state = this.device.at(seat)?.state;
    return state?.prompt === this.table.state?.prompt ? (state ?? undefined) : undefined;
  }
}
