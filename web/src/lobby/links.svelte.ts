import { backend } from '../net';
import { hashOf, type Route } from '../routes';
import { addressesFor, type Addresses } from './address';

let addresses: Addresses | null = $state.raw(null);
let picked: string | null = $state(null);

/** Links to this server that work on other devices. Reading them is reactive. */
export const links = {
  /** Null until the server has been asked. */
  get addresses(): Addresses | null {
    return addresses;
  },

  /** The address in use, which a host can pick if their computer has several. */
  get base(): string | undefined {
    return addresses?.urls.find((url) => url === picked) ?? addresses?.urls[0];
  },
  set base(url: string) {
    picked = url;
  },

  to(route: Route): string | undefined {
    return this.base && this.base + hashOf(route);
  },

  /** Asked on every connection, since a laptop may have moved to another network. */
  async refresh(): Promise<void> {
    const info = await backend.info().catch(() => null);
    if (info || !addresses) {
      addresses = addressesFor(location.href, info ?? { public_url: null, lan_urls: [] });
    }
  },
};

/** An address as someone would type it. A sub-path needs its last slash. */
export function spoken(url: string): string {
  const { host, pathname } = new URL(url);
  return pathname === '/' ? host : host + pathname;
}
