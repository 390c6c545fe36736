const PAGES = ['rules', 'companion', 'review'] as const;

export type Route =
  | { page: 'home' | (typeof PAGES)[number] }
  /** `token` is a seat handed over from another device. */
  | { page: 'room'; code: string; token?: string }
  | { page: 'tv'; code: string };

/** Codes are accepted in any letter case and with stray spaces. */
export function tidyCode(code: string): string {
  return code.replace(/%20|[^a-z0-9]/gi, '').toUpperCase();
}

function parse(hash: string): Route {
  const [, first, rawCode = '', token] = hash.split('/');
  const code = tidyCode(rawCode);
  if (first === 'r' && code) return { page: 'room', code, token: token || undefined };
  if (first === 'tv' && code) return { page: 'tv', code };
  return { page: PAGES.find((page) => page === first) ?? 'home' };
}

export function hashOf(route: Route): string {
  if (route.page === 'room') return `#/r/${route.code}${route.token ? `/${route.token}` : ''}`;
  if (route.page === 'tv') return `#/tv/${route.code}`;
  return route.page === 'home' ? '#/' : `#/${route.page}`;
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
