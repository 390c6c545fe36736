import type { Failure } from '../failure';
import { RoomClient } from './client.svelte';
import { dropSeat, seatIn } from './seats';

const hasPlace = ({ ended, state }: RoomClient): boolean => !ended && state?.you !== null;
const hasLost = ({ lostSeat }: RoomClient, player = lostSeat): boolean =>
  lostSeat !== undefined && lostSeat === player;

/** What a client derives would stop updating with the effect that made it, such as a sheet's. */
function connect(...seat: ConstructorParameters<typeof RoomClient>): RoomClient {
  let client!: RoomClient;
  $effect.root(() => void (client = new RoomClient(...seat)));
  return client;
}

/** This browser's connections to one room: one for each seat that it holds, or one that watches. */
export class Device {
  /** Also those whose seat has since been lost. Never empty. */
  opened: RoomClient[] = $state.raw([]);
  /** On a shared phone, one more that has no token. What everyone sees is drawn from it alone. */
  table: RoomClient | null = $state.raw(null);
  /** On a shared phone, the seat that the screen is speaking to. */
  reader: RoomClient | undefined = $state.raw();
  /** Counts them, since the next may come before the last has gone. */
  #readers = 0;

  /** Those that still have a seat, or else the first, which watches or says why it cannot. */
  readonly clients: RoomClient[] = $derived.by(() => {
    const seated = this.opened.filter(hasPlace);
    return seated.length > 0 ? seated : this.opened.slice(0, 1);
  });
  /** Speaks for the phone, whoever holds it: the host if they are here. */
  readonly lead: RoomClient = $derived(
    this.clients.find(({ isHost }) => isHost) ?? (this.clients[0] as RoomClient),
  );

  /** As for a `RoomClient`. */
  constructor(
    readonly code: string,
    readonly token: string | null,
    from?: string,
  ) {
    this.opened = [connect(code, token, from)];
    const stored = seatIn(code);
    if (stored?.token === token) for (const friend of stored.friends ?? []) this.add(friend);
  }

  get shared(): boolean {
    return this.table !== null;
  }

  get ended(): Failure | null {
    return this.lead.ended ?? this.table?.ended ?? null;
  }

  /** The connection that has failed, if any has. */
  get weakest(): RoomClient {
    return [...this.clients, this.table].find((client) => client?.online === false) ?? this.lead;
  }

  /** The connection of a seat in the game, if it is on this phone. */
  at(seat: number): RoomClient | undefined {
    return this.clients.find(({ state }) => state?.seat === seat);
  }

  /** To be returned from an effect, at whose end the screen is everyone's again. */
  speakTo(client: RoomClient | undefined): (() => void) | undefined {
    if (!client) return undefined;
    const call = ++this.#readers;
    this.reader = client;
    return () => {
      if (call === this.#readers) this.reader = undefined;
    };
  }

  /** Connects a seat that has been taken beside the others. */
  add(token: string): void {
    this.opened = [...this.opened, connect(this.code, token)];
    this.table ??= connect(this.code, null);
  }

  /** Without `player`: whether any seat that this phone lost while it was offline can be had back. */
  canTakeBack(player?: number): boolean {
    return this.opened.some((client) => hasLost(client, player));
  }

  /** Takes that seat back, or else all of them. */
  takeBack(player?: number): void {
    this.opened = this.opened.map((client) =>
      client.token && hasLost(client, player)
        ? connect(this.code, client.token, client.token)
        : client,
    );
    if (this.clients.length > 1) this.table ??= connect(this.code, null);
  }

  /** Someone who is left alone has a phone of their own again, but in mid-game only once they have uncovered their hand. */
  settle(isUncovered = false): void {
    if (this.clients.length > 1 || (this.lead.dealtIn && !isUncovered)) return;
    this.table?.close();
    this.table = null;
  }

  /** For one person, or else for everyone on this phone. */
  leave(client?: RoomClient): void {
    if (!client?.token || this.clients.length === 1) {
      for (const each of this.clients) each.leave();
      return;
    }
    // Forgotten first, or the others' stored seat would be marked as leaving.
    dropSeat(client.token);
    client.leave();
    this.opened = this.opened.filter((other) => other !== client);
  }

  close(): void {
    for (const client of this.opened) client.close();
    this.table?.close();
  }
}
