import { api } from '../net/api';
import { router } from '../router.svelte';
import type { Admission, Entrance } from '../wire';
import type { Identity } from './identity';
import { holdSeat, type Solo } from './seats';

type Seated = Admission & { token: string };

/** Makes a room and goes there as its host. */
export async function makeRoom(identity: Identity, solo?: Solo): Promise<void> {
  const { code, token } = await api<Seated>('rooms', { json: identity satisfies Entrance });
  holdSeat({ code, token, solo });
  // Going back from a game against bots should not lead to the one before.
  if (router.route.page === 'room') router.replace({ page: 'room', code });
  else router.go({ page: 'room', code });
}

/** Takes a seat, from the room's own page. */
export async function joinRoom(code: string, identity: Identity): Promise<void> {
  const { token } = await api<Seated>(`rooms/${code}/players`, { json: identity });
  holdSeat({ code, token });
  router.replace({ page: 'room', code });
}

/** Makes an empty room and shows it as the shared screen. */
export async function makeScreenRoom(): Promise<void> {
  const { code } = await api<Admission>('rooms', { json: { screen: true } satisfies Entrance });
  router.go({ page: 'tv', code });
}

/** Fails unless there is such a room. */
export async function findRoom(code: string): Promise<void> {
  await api(`rooms/${code}`);
}
