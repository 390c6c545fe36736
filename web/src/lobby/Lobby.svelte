<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import Logo from '../art/Logo.svelte';
  import Intro from '../guide/Intro.svelte';
  import { t } from '../i18n/index.svelte';
  import { wordSetupError } from '../i18n/refusals';
  import OwnCards from '../ownCards/OwnCards.svelte';
  import type { Device } from '../room/device.svelte';
  import { isExactly, lengthOf } from '../room/length';
  import { wordDeal } from '../room/night';
  import { isNewcomer } from '../room/solo';
  import { router } from '../router.svelte';
  import { recall, remember } from '../storage';
  import Button from '../ui/Button.svelte';
  import { takeFocus } from '../ui/focus';
  import type { RoomInfo } from '../wire';
  import InviteCard from './InviteCard.svelte';
  import RoomLength from './RoomLength.svelte';
  import Seats from './Seats.svelte';
  import Settings from './Settings.svelte';
  import { roomTitle } from './title';
  import { waitingLine } from './waiting';

  interface Props {
    device: Device;
    room: RoomInfo;
    onmenu: () => void;
    onpractise: () => void;
  }

  const { device, room, onmenu, onpractise }: Props = $props();

  const client = $derived(device.lead);
  const id = $props.id();
  // The button itself says so, which leaves a small screen room for what mends it.
  const lonely = $derived(room.problem?.reason === 'player_count');
  // A guest has come in, and has time to learn. A host first needs the others to come.
  const isGuest = untrack(() => client.me !== undefined && !client.isHost);
  const newcomer = isNewcomer();
  let explained = $state(recall('explained', false));
  const people = $derived(room.players.filter(({ bot }) => !bot).length);
  // A television says it for everyone.
  const explaining = $derived(
    newcomer && !explained && room.game === 0 && people > 1 && !room.tv && !room.rules.no_deck,
  );

  // Between a night's rounds the points are the news.
  const invitesFirst = $derived(!isGuest && !room.night);
  const start = $derived(room.night ? wordDeal(room.night) : t.lobby.start);

  let columns: HTMLElement;

  /** On a phone they lie out of sight, with nothing to hint at them. */
  const showSettings = (): void => columns.lastElementChild?.scrollIntoView();

  function keepExplained(): void {
    explained = true;
    remember('explained', true);
  }
</script>

{#snippet learning()}
  {#if explaining}<Intro ondone={keepExplained} />{/if}
  {#if client.me && !client.isHost}
    <Button tone={newcomer ? 'green' : 'ghost'} onclick={onpractise}>
      <Icon name="star" /><span>
        {t.lobby.practice.offer}<small>{t.lobby.practice.seatKept}</small>
      </span>
    </Button>
  {/if}
{/snippet}

<main>
  <header>
    <h1 tabindex="-1" aria-label={roomTitle(client)} {@attach takeFocus}><Logo /></h1>
    <Button tone="ghost" size="small" onclick={onmenu}>
      <Icon name="menu" />{t.lobby.menu.title}
    </Button>
  </header>
  <div class="columns" bind:this={columns}>
    <div class="stack people">
      {#if isGuest}{@render learning()}{/if}
      {#if client.invites && invitesFirst}<InviteCard {client} />{/if}
      <OwnCards clients={device.clients} {room} />
      <Seats {device} {room} />
      {#if client.invites && !invitesFirst}<InviteCard {client} />{/if}
      {#if !isGuest}{@render learning()}{/if}
      {#if !client.invites}<p class="hint">{t.lobby.thisDeviceOnly}</p>{/if}
    </div>
    <Settings {client} {room} />
  </div>
  <footer>
    {#if client.isHost && room.rules.no_deck !== 'cardboard' && !room.night}
      <div class={['length', { usual: lengthOf(room) === 'full' && isExactly(room) }]}>
        <RoomLength {client} {room} unlabelled />
        <Button
          tone="ghost"
          size="small"
          aria-label={t.lobby.settings.jump}
          title={t.lobby.settings.jump}
          onclick={showSettings}
        >
          <Icon name="settings" />
        </Button>
      </div>
    {/if}
    <p role="status">
      {#if !client.me}
        {t.lobby.watching}
      {:else if !client.isHost}
        {waitingLine(room)}
      {:else if room.problem && !lonely}
        {wordSetupError(room.problem)}
      {:else if room.pack_problem}
        {t.challenges.packProblem[room.pack_problem === 'no_card_fits' ? 'place' : 'people']}
      {:else if client.owner && !client.isOwner}
        {t.lobby.hostingFor({ owner: client.owner.name })}
      {/if}
    </p>
    {#if client.isHost}
      <Button
        tone="green"
        size="large"
        guard
        data-do="start"
        aria-label={start}
        aria-describedby={lonely ? id : undefined}
        disabled={room.problem !== null}
        onclick={() => client.send({ type: 'start' })}
      >
        <Icon name="play" /><span>
          {start}{#if lonely}<small {id}>
              {client.invites ? t.refusals.setup.player_count : t.lobby.needsBot}
            </small>{/if}
        </span>
      </Button>
    {:else if !client.me}
      <Button onclick={() => router.replace({ page: 'room', code: client.code })}>
        {t.home.takeSeat}
      </Button>
    {/if}
  </footer>
</main>

<style>
  main {
    --side: max(0.75rem + max(var(--safe-left), var(--safe-right)), 50vw - var(--half, 15rem));
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: calc(0.4rem + var(--safe-top)) var(--side) 0.2rem;
  }
  h1 {
    width: 7rem;
    rotate: -3deg;
  }
  .people {
    gap: 0.6rem;
  }
  /* This alone scrolls, so the footer lies on nothing. */
  .columns {
    display: grid;
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    grid-template-columns: minmax(0, 1fr);
    place-content: start stretch;
    align-items: start;
    gap: 0.75rem;
    padding: 0.2rem var(--side) 1.2rem;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 1rem;
    padding: 0.55rem var(--side) calc(0.8rem + var(--safe-bottom));
    border-top: var(--outline);
    background: var(--felt-deep);
    text-align: center;
  }
  footer p {
    min-width: 0;
    font: 400 1rem/1.2 var(--font-display);
    letter-spacing: 0.02em;
  }
  .length {
    --beside: 3.05rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.3rem;
    flex: 0 1 22rem;
  }
  .length :global(.hint) {
    font-size: 0.8rem;
    line-height: 1.2;
  }
  /* The rulebook's game needs no explaining, and the players above need the room. */
  .usual :global(.hint) {
    display: none;
  }
  footer > :global(button:disabled:has(small)) {
    opacity: 0.85;
  }
  footer span small {
    font-size: 0.72rem;
  }
  footer p:empty {
    position: absolute;
  }
  footer > :global(button) {
    flex: 0 1 22rem;
  }

  @media (min-width: 640px) {
    main {
      --half: 30rem;
    }
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @media (max-height: 480px) {
    .people {
      display: contents;
    }
    .people + :global(*) {
      grid-column: 1 / -1;
    }
    footer {
      flex-wrap: nowrap;
      padding-block: 0.3rem calc(0.5rem + var(--safe-bottom));
    }
    .length {
      flex: 0 0 21rem;
    }
    .length :global(.hint) {
      display: none;
    }
    footer > :global(button.large) {
      flex: 0 0 11rem;
      min-height: 2.6rem;
      font-size: 1.2rem;
    }
  }
</style>
