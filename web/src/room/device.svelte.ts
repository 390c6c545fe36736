import type { Failure } from '../failure';
import { RoomClient } from './client.svelte';
import { dropSeat, seatIn } from './seats';

const hasPlace = ({ ended, state }: RoomClient): boolean => !ended && state?.you !== null;

/** This browser's connections to one room: one for each seat that it holds, or one that watches. */
export class Device {
  /** Also those whose seat has since been lost. Never empty. */
  opened: RoomClient[] = $state.raw([]);
  /** On a shared phone, one more that has no token. What everyone sees is drawn from it alone. */
  table: RoomClient | null = $state.raw(null);

  /** Those that still have a seat, or else the first, which watches or says why it cannot. */
  readonly clients: RoomClient[] = $derived.by(() => {
    const seated = this.opened.filter(hasPlace);
    return seated.length > 0 ? seated : this.opened.slice(0, 1);
  });
  /** Speaks for the phone, whoever holds it: the host if they are here. */
  readonly lead: RoomClient = $derived(
    this.clients.find(({ isHost }) => isHost) ?? (this.clients[0] as RoomClient),
  );

  /** Without a token it watches. */
  constructor(
    readonly code: string,
    readonly token: string | null,
  ) {
    this.opened = [new RoomClient(code, token)];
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

  /** Connects a seat that has been taken beside the others. */
  add(token: string): void {
    this.opened = [...this.opened, new RoomClient(this.code, token)];
    this.table ??= new RoomClient(this.code, null);
  }

  /** Someone who is left alone has a phone of their own again, but no hand shows by itself in mid-game. */
  settle(): void {
    if (this.clients.length > 1 || this.lead.dealtIn) return;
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
