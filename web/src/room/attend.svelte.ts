import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { locale, t } from '../i18n/index.svelte';
import { wordRefusal } from '../i18n/refusals';
import { readers } from '../readers.svelte';
import { askToKeep } from '../storage';
import { toast } from '../ui/toasts.svelte';
import type { RoomClient } from './client.svelte';
import type { Device } from './device.svelte';
import { aboutOf, forgetOldGames, kindOf } from './games';
import { keepIdentity } from './identity';
import { announceMoves } from './moves.svelte';
import { typedName } from './namesakes';
import { isNightOn } from './night';
import { currentPrefs, isFriend } from './prefs.svelte';
import { dropSeat, holdSeat, seatIn, setSeatAside, type About } from './seats';
import { notePlayed } from './solo';
import { keepAwake } from './wakeLock';

/** Does what being in a room asks of a browser, for as long as the calling component lives. */
export function attend(device: Device): void {
  $effect(() => (device.ended ? undefined : keepAwake()));
  $effect(() => {
    for (const client of device.opened) untrack(() => attendTo(client, device));
  });
  $effect(() => device.settle());
  $effect.pre(() => {
    locale.lend(readers.at(device.reader?.token));
    return () => locale.lend();
  });
  announceMoves(device);
}

function attendTo(client: RoomClient, device: Device): void {
  $effect(() =>
    client.listen((happening) => {
      if (happening.type === 'left_offline') toast(t.common.leftOffline);
      if (happening.type === 'unsaved') toast(t.common.unsaved);
      if (happening.type !== 'refused') return;
      // Quick taps overtake a challenge's end, and its result says all there is to say.
      // So does the clock of a window that can be held no longer.
      const overtaken = happening.refusal.code === 'not_now';
      const plain =
        client.state?.challenge ||
        client.state?.roadblock ||
        (device.shared && client.state?.view?.chain);
      if (!(overtaken && plain)) toast(wordRefusal(happening.refusal));
    }),
  );
  // A spectator's language decides what it is sent of a card.
  sharePrefs(client);
  if (client.token === null) return;
  readyLanguage(client.token, device);
  keepSeat(client, client.token);
  if (!isFriend(client.token)) keepNewName(client);
  announceHosting(client, device);
  hostAgainOnATap(client);
}

function sharePrefs(client: RoomClient): void {
  $effect(() => {
    const prefs = currentPrefs(client.token);
    // While offline there is no need: the next `hello` carries them.
    untrack(() => client.online && client.send({ type: 'profile', prefs }));
  });
}

/** Whoever has the phone to themselves reads the phone's language. */
function readyLanguage(token: string, device: Device): void {
  $effect(() => readers.seat(token));
  $effect(() => {
    const language = readers.at(token);
    if (!device.shared) readers.forget(token);
    // Until it can be had, they read the phone's.
    else if (language) locale.prepare(language).catch(() => undefined);
  });
}

/** A seat from another device is kept only once the server has accepted its token. */
function keepSeat(client: RoomClient, token: string): void {
  const seated = $derived(Boolean(client.state?.you) && !client.ended);
  const dealt = $derived(typeof client.state?.seat === 'number' && client.state.view !== null);
  const finished = $derived(
    client.state?.room.solo && client.state.view?.phase === 'over' && !isNightOn(client.state.room),
  );
  const alone = $derived(client.state?.room.players.filter(({ bot }) => !bot).length === 1);
  // As text, so that a move which changes none of it stores nothing.
  const seen = $derived(JSON.stringify(client.state && aboutOf(client.state)));
  $effect(() => {
    if (!seated) return;
    const held = seatIn(client.code);
    const solo = alone ? held?.solo : undefined;
    const at = Date.now();
    const about: About = { ...JSON.parse(seen), phone: held && kindOf(held) === 'phone', at };
    holdSeat({ code: client.code, token, solo, liveAt: finished ? undefined : at, about });
    forgetOldGames();
    if (dealt) notePlayed();
    if (dealt && !client.invites && solo !== 'tutorial') askToKeep();
  });
  $effect(() => {
    const givenUp = client.state !== null && !client.state.you;
    const { ended } = client;
    if (client.lostSeat !== undefined) return;
    if (givenUp || ended?.code === 'removed' || (ended && 'can_take_back' in ended))
      dropSeat(token);
    else if (ended?.code === 'unknown_token') setSeatAside(token);
  });
}

/** A change of name or avatar is kept for other rooms only once this one has accepted it. */
function keepNewName(client: RoomClient): void {
  const name = $derived(client.me && typedName(client.me));
  const avatar = $derived(client.me?.avatar);
  let known = false;
  $effect(() => {
    if (name === undefined || avatar === undefined) return;
    if (known) keepIdentity({ name, avatar });
    known = true;
  });
}

/** An owner who let deadlines pass hosts again once the room hears from them. */
function hostAgainOnATap(client: RoomClient): void {
  const stillIn = $derived(client.playing && client.state?.view?.alive[client.state.seat ?? -1]);
  // Whoever is still in the game has a button for it, and may rather leave the bot playing.
  const thoughtAway = $derived(client.online && client.isOwner && !client.isHost && !stillIn);
  $effect(() => {
    if (!thoughtAway) return;
    const stops = (['pointerdown', 'keydown'] as const).map((event) =>
      on(window, event, () => client.send({ type: 'take_back' })),
    );
    return () => stops.forEach((stop) => stop());
  });
}

function announceHosting(client: RoomClient, device: Device): void {
  let hosted: boolean | undefined;
  $effect(() => {
    const hosts = client.state?.you?.host;
    const awayOwner = client.isOwner ? undefined : client.owner;
    // On a shared phone the host's buttons are everyone's.
    if (hosts && hosted === false && !device.shared) {
      toast(awayOwner ? t.lobby.hostingFor({ owner: awayOwner.name }) : t.lobby.nowHost);
    }
    hosted = hosts;
  });
}
