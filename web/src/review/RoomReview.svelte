<!-- Fetches a room's finished game. The seat stays connected, so that a rematch is not missed. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { failureOf } from '../failure';
  import { t } from '../i18n/index.svelte';
  import { wordError } from '../i18n/refusals';
  import { backend } from '../net';
  import { attend } from '../room/attend.svelte';
  import { RoomClient } from '../room/client.svelte';
  import SeatRequest from '../room/SeatRequest.svelte';
  import { tokenFor } from '../room/seats';
  import { router } from '../router.svelte';
  import { playSound } from '../sound';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import ToTable from '../ui/ToTable.svelte';
  import type { SavedGame } from '../wire';
  import GameReview from './GameReview.svelte';

  const { code }: { code: string } = $props();

  const token = untrack(() => tokenFor(code));
  const client = untrack(() => (token ? new RoomClient(code, token) : null));
  if (client) attend(client);
  onDestroy(() => client?.close());

  const view = $derived(client?.state?.view);
  const playing = $derived(Boolean(view) && view?.phase !== 'over' && !client?.ended);

  const fetchGame = (): Promise<SavedGame> => backend.review(code, token);
  let game = $state.raw(fetchGame());

  const toRoom = (): void => router.go({ page: 'room', code });

  $effect(() => {
    if (playing) untrack(() => playSound('turn'));
  });

  /** Words a refusal that asking again would not change. */
  function wordFinal(error: unknown): string | null {
    const refusal = failureOf(error).code;
    if (['game_running', 'not_now'].includes(refusal)) return t.review.room.notOver;
    if (['unknown_token', 'not_seated'].includes(refusal)) return t.review.room.notYours;
    return refusal === 'no_such_room' ? wordError(error) : null;
  }
</script>

{#if playing}<ToTable text={t.review.room.rematch} onclick={toRoom} />{/if}
{#if client}<SeatRequest {client} />{/if}
{#await game}
  <Notice text={t.review.working} />
{:then game}
  <GameReview {game} onback={toRoom} downloadable />
{:catch error}
  {const final = $derived(wordFinal(error))}
  <Notice text={final ?? wordError(error)}>
    {#if !final}<Button onclick={() => (game = fetchGame())}>{t.common.retry}</Button>{/if}
    <Button tone="paper" onclick={toRoom}>{t.review.room.back}</Button>
  </Notice>
{/await}
