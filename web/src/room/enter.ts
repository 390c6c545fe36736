import { backend, type Identity } from '../net';
import { router } from '../router.svelte';
import { Departure } from './departure';
import { keepIdentity } from './identity';
import { holdSeat, seatIn, type Solo } from './seats';

/** Makes a room and goes there as its owner. */
export async function makeRoom(identity: Identity, solo?: Solo): Promise<void> {
  const from = router.route;
  const { code, token } = await (solo
    ? backend.makeSoloRoom(identity)
    : backend.makeRoom(identity));
  // The engine's first download can be slow, and whoever has gone elsewhere is not pulled back.
  if (solo && router.route !== from) return;
  if (!solo) keepIdentity(identity);
  holdSeat({ code, token, solo });
  // Going back from a game against bots should not lead to the one before.
  if (router.route.page === 'room') router.replace({ page: 'room', code });
  else router.go({ page: 'room', code });
}

/** Takes a seat, from the room's own page. If another tab has taken one, that is the one to use. */
export async function joinRoom(code: string, identity: Identity): Promise<void> {
  if (!seatIn(code)) {
    const seat = { code, token: await backend.joinRoom(code, identity) };
    if (holdSeat(seat)) keepIdentity(identity);
    else new Departure(seat);
  }
  router.replace({ page: 'room', code });
}

/** Asks the host for the seat of someone who is offline, and goes to wait for the answer. */
export async function askForSeat(code: string, player: number): Promise<void> {
  holdSeat({ code, token: await backend.askForSeat(code, player), pending: 'asked' });
  router.replace({ page: 'room', code });
}

/** Makes an empty room and shows it as the shared screen. */
export async function makeScreenRoom(): Promise<void> {
  const code = await backend.makeEmptyRoom();
  router.go({ page: 'tv', code });
}
