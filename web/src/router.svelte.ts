import { hashOf, routeOf, type Route } from './routes';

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
    const route = routeOf(location.hash);
    // A token must not stay in the address bar or the history, where it could be shared.
    if (route.page === 'room' && route.token) {
      history.replaceState(null, '', hashOf({ page: 'room', code: route.code }));
    }
    this.route = route;
    scrollTo(0, 0);
  }
}

export const router = new Router();
