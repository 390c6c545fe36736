import { untrack } from 'svelte';
import { t } from '../i18n/index.svelte';
import { wordRefusal } from '../i18n/refusals';
import { toast } from '../ui/toasts.svelte';
import type { RoomClient } from './client.svelte';
import { currentPrefs } from './prefs.svelte';
import { holdSeat, seatIn } from './seats';
import { notePlayed } from './solo';
import { keepAwake } from './wakeLock';

/** Does what being in a room asks of a browser, for as long as the calling component lives. */
export function attend(client: RoomClient): void {
  $effect(() => (client.ended ? undefined : keepAwake()));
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
  const alone = $derived(client.state?.room.players.filter(({ bot }) => !bot).length === 1);
  $effect(() => {
    if (!seated) return;
    const solo = alone ? seatIn(client.code)?.solo : undefined;
    const liveAt = finished ? undefined : Date.now();
    holdSeat({ code: client.code, token, solo, liveAt });
    if (dealt) notePlayed();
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
