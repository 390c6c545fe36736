<!-- The shared screen while people gather, to be read from a sofa. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Logo from '../art/Logo.svelte';
  import Intro from '../guide/Intro.svelte';
  import { t } from '../i18n/index.svelte';
  import { whyClosed } from '../room/admission';
  import type { Device } from '../room/device.svelte';
  import { isExactly, lengthOf, wordLength, wordMinutes } from '../room/length';
  import { MAX_PLAYERS } from '../box';
  import { isMuted, isSoundLocked, playSound } from '../sound';
  import Button from '../ui/Button.svelte';
  import { takeFocus } from '../ui/focus';
  import Qr from '../ui/Qr.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { RoomInfo } from '../wire';
  import ConnectHelp from '../lobby/ConnectHelp.svelte';
  import { links, spoken } from '../lobby/links.svelte';
  import NightSoFar from '../lobby/NightSoFar.svelte';
  import ReachLine from '../lobby/ReachLine.svelte';
  import RoomCode from '../lobby/RoomCode.svelte';
  import Roster from '../lobby/Roster.svelte';
  import { waitingLine } from '../lobby/waiting';

  interface Props {
    device: Device;
    room: RoomInfo;
    onmenu: () => void;
  }

  const { device, room, onmenu }: Props = $props();

  const client = $derived(device.lead);
  const words = $derived(t.lobby.invite);
  const url = $derived(links.to({ page: 'room', code: client.code }));
  const length = $derived(lengthOf(room));
  const minutes = $derived(
    isExactly(room)
      ? wordMinutes(length, room.rules.mode, room.players.length)
      : t.lobby.settings.changed,
  );
  let skipped = $state(false);
  const explaining = $derived(
    !skipped && room.game === 0 && room.players.length > 0 && !room.rules.no_deck,
  );
  let helping = $state(false);
  let seated = Infinity;

  $effect(() => {
    if (room.players.length > seated) playSound('reaction');
    seated = room.players.length;
  });
</script>

<main class="sunburst">
  <section class="paper stack" aria-label={words.title}>
    {#if url && links.base}
      <h2>{whyClosed(room) ? words.scanToWatch : words.scan}</h2>
      <div class="qr"><Qr text={url} label={words.qr} /></div>
      <p><span class="hint">{words.orType}</span><b>{spoken(links.base)}</b></p>
    {/if}
    <div class="code"><RoomCode code={client.code} /></div>
    <ReachLine {room} />
  </section>

  <div class="party">
    <h1
      class={{ 'sr-only': explaining }}
      tabindex="-1"
      aria-label={t.lobby.title({ code: client.code })}
      {@attach takeFocus}
    >
      <Logo />
    </h1>
    {#if explaining}<div class="intro"><Intro looping ondone={() => (skipped = true)} /></div>{/if}
    <div class="roster"><Roster {device} places={MAX_PLAYERS} /></div>
    {#if room.night}
      <NightSoFar {room} night={room.night} />
    {:else}
      <p class="length">
        <Icon name="clock" />
        {t.lobby.settings.length}: {wordLength(length)} · {minutes}
      </p>
    {/if}
    <p role="status">{waitingLine(room)}</p>
    <div class="row">
      {#if isSoundLocked() && !isMuted()}
        <!-- Any tap unlocks the sound: this only asks for one. -->
        <Button size="small"><Icon name="sound" />{t.lobby.menu.tapForSound}</Button>
      {/if}
      {#if url}
        <Button tone="ghost" size="small" onclick={() => (helping = true)}>
          <Icon name="help" />{words.help}
        </Button>
      {/if}
      <Button tone="ghost" size="small" onclick={onmenu}>
        <Icon name="menu" />{t.lobby.menu.title}
      </Button>
    </div>
  </div>
</main>

{#if helping}
  <Sheet title={words.help} onclose={() => (helping = false)}><ConnectHelp /></Sheet>
{/if}

<style>
  main {
    --sun: 66% 14%;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 1em 3em;
    min-height: 100dvh;
    padding: var(--page-padding);
    font-size: max(0.7rem, min(2.75dvh, 1.65vw));
    text-align: center;
  }
  section {
    align-items: center;
    gap: 0.5em;
    width: 22em;
    padding: 0.9em 1em;
  }
  h2 {
    font-size: 1.9em;
  }
  .qr {
    width: 18em;
  }
  .hint {
    font-size: 0.8em;
  }
  b {
    display: block;
    font: 400 1.6em/1.1 var(--font-display);
    overflow-wrap: anywhere;
  }
  .code {
    width: 15em;
    margin-bottom: 0.2em;
  }
  .party {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.6em;
    width: 30em;
    max-width: 100%;
  }
  h1:not(.sr-only) {
    width: 13em;
    font-size: 1em;
    rotate: -3deg;
  }
  .intro {
    width: 100%;
    font-size: 0.95em;
  }
  .intro + .roster {
    font-size: 0.95em;
  }
  .roster {
    --name-lines: 1;
    --name-wrap: nowrap;
    --portrait: 3.8em;
    width: 100%;
    font-size: 1.1em;
  }
  .length {
    font: 400 1.2em/1.15 var(--font-display);
  }
  [role='status'] {
    max-width: 100%;
    color: var(--yellow);
    text-wrap: balance;
    font: 400 1.3em/1.15 var(--font-display);
  }
  section > :global(p),
  .row > :global(button) {
    font-size: max(0.9em, 0.8rem);
  }
  .row {
    justify-content: center;
  }
  @media (orientation: portrait) {
    main {
      font-size: max(0.85rem, 1.4dvh);
    }
  }
</style>
