import { backend, type Identity } from '../net';
import { router } from '../router.svelte';
import { holdSeat, type Solo } from './seats';

/** Makes a room and goes there as its host. */
export async function makeRoom(identity: Identity, solo?: Solo): Promise<void> {
  const { code, token } = await backend.makeRoom(identity);
  holdSeat({ code, token, solo });
  // Going back from a game against bots should not lead to the one before.
  if (router.route.page === 'room') router.replace({ page: 'room', code });
  else router.go({ page: 'room', code });
}

/** Takes a seat, from the room's own page. */
export async function joinRoom(code: string, identity: Identity): Promise<void> {
  const token = await backend.joinRoom(code, identity);
  holdSeat({ code, token });
  router.replace({ page: 'room', code });
}

/** Makes an empty room and shows it as the shared screen. */
export async function makeScreenRoom(): Promise<void> {
  const code = await backend.makeEmptyRoom();
  router.go({ page: 'tv', code });
}
