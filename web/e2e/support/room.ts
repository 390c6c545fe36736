import { expect, type Page } from '@playwright/test';
import { withChanges, type Changes } from '../../src/room/settings';
import type { SeatGrant, BotLevel } from '../../src/wire';
import type { OpenPhone, PhoneOptions } from './phone';
import { isSendersFault, Puppet } from './puppet';
import type { Server } from './server';

/** A room set up without going through the pages. Whoever joins first hosts. */
export class Room {
  /** In the order of joining. */
  readonly tokens: string[] = [];

  constructor(
    readonly code: string,
    readonly server: Server,
    readonly openPhone: OpenPhone,
    private readonly puppets: Puppet[] = [],
  ) {}

  /** Another room on the same server, such as one that a page made. */
  at(code: string): Room {
    return new Room(code, this.server, this.openPhone, this.puppets);
  }

  /** Seats someone who does not connect, and returns their token. */
  async join(name: string): Promise<string> {
    const { token } = await this.server.post<SeatGrant>(`rooms/${this.code}/players`, { name });
    this.tokens.push(token as string);
    return token as string;
  }

  /** Seats someone with a browser. */
  async phone(name: string, options?: PhoneOptions): Promise<Page> {
    const token = await this.join(name);
    const page = await this.openPhone({ ...options, path: `#/r/${this.code}/${token}` });
    await page.locator('[data-online=true]').waitFor({ state: 'attached' });
    return page;
  }

  /** Seats someone on a bare socket. */
  async puppet(name: string): Promise<Puppet> {
    return this.connect(await this.join(name));
  }

  /** A bare socket for a seat that is already taken, or without a token for a spectator. */
  async connect(token?: string): Promise<Puppet> {
    const url = `ws://127.0.0.1:${this.server.port}/api/rooms/${this.code}/socket`;
    const puppet = await Puppet.connect(url, token);
    this.puppets.push(puppet);
    return puppet;
  }

  tv(options?: PhoneOptions): Promise<Page> {
    const viewport = { width: 1280, height: 720 };
    return this.openPhone({ viewport, hasTouch: false, ...options, path: `#/tv/${this.code}` });
  }

  watch(options?: PhoneOptions): Promise<Page> {
    return this.openPhone({ ...options, path: `#/watch/${this.code}` });
  }

  /** As the host: adds `bots` and changes the settings. `first` is a seat. */
  async setUp({ bots = [], first, ...changes }: Changes & { bots?: BotLevel[]; first?: number }) {
    await this.#asHost(async (host) => {
      for (const bot of bots) await host.change({ type: 'add_bot', bot });
      const settings = withChanges(host.state.room, changes);
      if (first !== undefined) settings.options.first = host.state.room.players[first]?.id ?? null;
      await host.change({ type: 'configure', ...settings });
    });
  }

  /** As the host: sets up, if told how, and deals. */
  async start(setup?: Parameters<Room['setUp']>[0]): Promise<void> {
    if (setup) await this.setUp(setup);
    await this.#asHost((host) => host.change({ type: 'start' }));
  }

  close(): void {
    for (const puppet of this.puppets) puppet.close();
    expect(this.puppets.flatMap(({ refusals }) => refusals).filter(isSendersFault)).toEqual([]);
  }

  async #asHost(act: (host: Puppet) => Promise<void>): Promise<void> {
    const host = await this.connect(this.tokens[0]);
    await act(host);
    host.close();
  }
}
