const PAGES = ['rules', 'companion'] as const;
const ONLOOKERS = ['tv', 'watch'] as const;

export type Route =
  | { page: 'home' | (typeof PAGES)[number] }
  /** Without a code it opens a saved game. */
  | { page: 'review'; code?: string }
  /** `token` is a seat handed over from another device. */
  | { page: 'room'; code: string; token?: string }
  | { page: (typeof ONLOOKERS)[number]; code: string };

/** Codes are accepted in any letter case and with stray spaces. */
export function tidyCode(code: string): string {
  return code.replace(/%[0-9a-f]{2}|[^a-z0-9]/gi, '').toUpperCase();
}

function parse(hash: string): Route {
  const [, first, rawCode = '', token] = hash.split('/');
  const code = tidyCode(rawCode);
  if (first === 'review') return { page: 'review', code: code || undefined };
  if (first === 'r' && code) return { page: 'room', code, token: token || undefined };
  const onlooker = ONLOOKERS.find((page) => page === first);
  if (onlooker && code) return { page: onlooker, code };
  return { page: PAGES.find((page) => page === first) ?? 'home' };
}

export function hashOf(route: Route): string {
  if (route.page === 'home') return '#/';
  if (route.page === 'room') return `#/r/${route.code}${route.token ? `/${route.token}` : ''}`;
  return 'code' in route && route.code ? `#/${route.page}/${route.code}` : `#/${route.page}`;
}

class Router {
  route: Route = $state.raw({ page: 'home' });

  constructor() {
    this.#read();
    addEventListener('hashchange', () => this.#read());
  }

  go(route: Route): void {
    location.hash = hashOf(route);
  }

  /** Goes there in place of this page, and afresh even if the address is the same. */
  replace(route: Route): void {
    history.replaceState(null, '', hashOf(route));
    this.#read();
  }

  /** Starts this page afresh. */
  reopen(): void {
    this.#read();
  }

  #read(): void {
    const route = parse(location.hash);
    // A token must not stay in the address bar or the history, where it could be shared.
    if (route.page === 'room' && route.token) {
      history.replaceState(null, '', hashOf({ page: 'room', code: route.code }));
    }
    this.route = route;
    scrollTo(0, 0);
  }
}

export const router = new Router();
