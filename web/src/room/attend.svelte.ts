import { untrack } from 'svelte';
import { t } from '../i18n/index.svelte';
import { links } from '../lobby/links.svelte';
import { toast } from '../ui/toasts.svelte';
import type { RoomClient } from './client.svelte';
import { currentPrefs } from './prefs.svelte';
import { wordRefusal } from './refusals';
import { holdSeat, seatIn } from './seats';
import { notePlayed, openingMessages } from './solo';
import { keepAwake } from './wakeLock';

/** Does what being in a room asks of a browser, for as long as the calling component lives. */
export function attend(client: RoomClient): void {
  $effect(() => (client.ended ? undefined : keepAwake()));
  $effect(() => {
    if (client.online) void links.refresh();
  });
  $effect(() =>
    client.listen((happening) => {
      if (happening.type !== 'refused') return;
      // Quick taps overtake a challenge's end, and its result says all there is to say.
      const overtaken = ['not_now', 'already_voted'].includes(happening.refusal.code);
      if (!(overtaken && client.state?.challenge)) toast(wordRefusal(happening.refusal));
    }),
  );
  if (client.token === null) return;
  sharePrefs(client);
  keepSeat(client, client.token);
  dealSolo(client);
  announceHosting(client);
}

function sharePrefs(client: RoomClient): void {
  $effect(() => {
    const prefs = currentPrefs();
    // While offline there is no need: the next `hello` carries them.
    untrack(() => client.online && client.send({ type: 'profile', prefs }));
  });
}

/** A seat from another device is kept only once the server has accepted its token. */
function keepSeat(client: RoomClient, token: string): void {
  const seated = $derived(Boolean(client.state?.you) && !client.ended);
  const dealt = $derived(typeof client.state?.seat === 'number' && client.state.view !== null);
  const finished = $derived(client.state?.room.solo && client.state.view?.phase === 'over');
  $effect(() => {
    if (!seated) return;
    const liveAt = finished ? undefined : Date.now();
    holdSeat({ ...seatIn(client.code), code: client.code, token, liveAt });
    if (dealt) notePlayed();
  });
}

function dealSolo(client: RoomClient): void {
  const solo = seatIn(client.code)?.solo;
  $effect(() => {
    if (!solo || !client.online) return;
    untrack(() => {
      if (client.state?.room.game !== 0) return;
      for (const message of openingMessages(solo, client.state.room)) client.send(message);
    });
  });
}

function announceHosting(client: RoomClient): void {
  let hosted: boolean | undefined;
  $effect(() => {
    const hosts = client.state?.you?.host;
    if (hosts && hosted === false) toast(t.lobby.nowHost);
    hosted = hosts;
  });
}
