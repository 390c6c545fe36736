import type { ServerInfo } from '../wire';

/** Who can open an address. */
export type Reach = 'anywhere' | 'wifi' | 'nowhere';

export interface Addresses {
  reach: Reach;
  /** The likeliest first, each ending in a slash. None if `reach` is `nowhere`. */
  urls: string[];
}

const THIS_DEVICE = /^(.+\.)?localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$|^\[::ffff:7f/;
const HOME_NETWORK = [
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.\d+\.\d+$/,
  /^\[f[cde][\da-f]{2}:/,
  /^[^.:]+$|\.(local|lan|home|internal|home\.arpa|fritz\.box|test)$/,
];

function reachOf(url: string): Reach {
  const { hostname } = new URL(url);
  if (THIS_DEVICE.test(hostname)) return 'nowhere';
  return HOME_NETWORK.some((pattern) => pattern.test(hostname)) ? 'wifi' : 'anywhere';
}

/** Where other devices can open the game that this one has open at `page`. */
export function addressesFor(page: string, info: Omit<ServerInfo, 'version'>): Addresses {
  const candidates = [info.public_url ?? [], new URL('.', page).href, info.lan_urls].flat();
  const [best, ...others] = new Set(candidates.filter((url) => reachOf(url) !== 'nowhere'));
  if (!best) return { reach: 'nowhere', urls: [] };
  const reach = reachOf(best);
  return { reach, urls: reach === 'anywhere' ? [best] : [best, ...others] };
}
