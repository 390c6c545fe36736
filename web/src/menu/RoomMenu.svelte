<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import type { IconName } from '../art/icons';
  import ChallengePrefs from '../challenges/ChallengePrefs.svelte';
  import { t } from '../i18n/index.svelte';
  import InviteSheet from '../lobby/InviteSheet.svelte';
  import LockToggle from '../lobby/LockToggle.svelte';
  import MoveSeat from '../lobby/MoveSeat.svelte';
  import Roster from '../lobby/Roster.svelte';
  import { remarks } from '../opponents/remarks.svelte';
  import type { Device } from '../room/device.svelte';
  import SeatLanguage from '../room/SeatLanguage.svelte';
  import { mayResume } from '../room/waits';
  import { router } from '../router.svelte';
  import { isMuted, setMuted } from '../sound';
  import Button from '../ui/Button.svelte';
  import Fold from '../ui/Fold.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { RoomInfo } from '../wire';
  import EndGame from './EndGame.svelte';
  import Leave from './Leave.svelte';
  import RulesOverlay from './RulesOverlay.svelte';

  interface Props {
    device: Device;
    room: RoomInfo;
    tv: boolean;
    onclose: () => void;
  }

  const { device, room, tv, onclose }: Props = $props();

  const client = $derived(device.lead);
  // As it was opened: a phone's list of options can cover the hand.
  const reader = untrack(() => device.reader);
  const words = $derived(t.lobby.menu);
  let open: 'rules' | 'invite' | 'move' | 'leave' | 'end' | null = $state(null);
  const back = (): void => void (open = null);

  function togglePause(): void {
    client.send({ type: 'pause', paused: !room.paused });
    onclose();
  }

  function toggleFullScreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => undefined);
    onclose();
  }
</script>

{#snippet action(icon: IconName, label: string, onclick: () => void)}
  <Button tone="paper" size="small" {onclick}><Icon name={icon} />{label}</Button>
{/snippet}

<Sheet title={words.title} {onclose}>
  <div class="actions">
    {#if (client.isHost && client.playing) || mayResume(client)}
      {@render action(
        room.paused ? 'play' : 'pause',
        room.paused ? words.resume : words.pause,
        togglePause,
      )}
    {/if}
    {#if client.isHost && client.playing}
      {@render action('flag', t.table.end.action, () => (open = 'end'))}
    {/if}
    {@render action('help', t.home.rules, () => (open = 'rules'))}
    {#if client.invites}{@render action('qr', words.invite, () => (open = 'invite'))}{/if}
    {#if tv && document.fullscreenEnabled}{@render action(
        'tv',
        words.fullScreen,
        toggleFullScreen,
      )}{/if}
    {#if !client.me && !tv}
      {@render action('person', t.home.takeSeat, () =>
        router.replace({ page: 'room', code: client.code }),
      )}
    {/if}
  </div>

  <SeatLanguage client={reader} />
  <Toggle label={words.sound} checked={!isMuted()} onchange={(on) => setMuted(!on)} />
  {#if room.players.some(({ character }) => character)}
    <Toggle
      label={t.opponents.remarks}
      checked={remarks.wanted}
      onchange={(on) => (remarks.wanted = on)}
    />
  {/if}
  <!-- On a shared phone each person's choices are in the list of players. -->
  {#if client.me && !device.shared}
    <Fold title={t.challenges.prefs.title} icon="bolt"><ChallengePrefs /></Fold>
  {/if}
  {#if client.state?.view}
    <Fold title={t.lobby.players.title} icon="people">
      <Roster {device} />
      {#if client.isHost && client.invites}<LockToggle {client} />{/if}
    </Fold>
  {/if}

  {#if client.me && client.invites && !device.shared}{@render action(
      'phone',
      words.moveSeat,
      () => (open = 'move'),
    )}{/if}
  <!-- A game against bots waits for its player, so there is nothing to give up. -->
  {#if client.me && client.invites && !(room.solo && client.state?.view)}
    {@render action('leave', words.leave, () => (open = 'leave'))}
  {:else}
    {@render action('home', t.common.home, () => router.go({ page: 'home' }))}
  {/if}
</Sheet>

{#if open === 'rules'}
  <RulesOverlay onclose={back} />
{:else if open === 'invite'}
  <InviteSheet {client} onclose={back} />
{:else if open === 'move' && client.token}
  <MoveSeat code={client.code} token={client.token} onclose={back} />
{:else if open === 'end'}
  <EndGame {client} onclose={back} />
{:else if open === 'leave'}
  <Leave {device} onclose={back} />
{/if}

<style>
  .actions {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  .actions > :global(button) {
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.5rem 0;
    font-size: min(1rem, 4.1vw);
    background: var(--blue);
  }
</style>
