<!-- Where a link or a code leads someone who has no seat in the room. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { listed, t } from '../i18n/index.svelte';
  import type { Identity } from '../net';
  import { RoomClient } from '../room/client.svelte';
  import Ended from '../room/Ended.svelte';
  import { joinRoom } from '../room/enter';
  import IdentityForm from '../room/IdentityForm.svelte';
  import { mayBeSeated } from '../room/joining';
  import { calledSo } from '../room/namesakes';
  import { seatIn } from '../room/seats';
  import { router } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import { shorten } from '../ui/names';
  import Notice from '../ui/Notice.svelte';
  import Cover from './Cover.svelte';
  import { RoomLookUp } from './lookUp.svelte';
  import OfflineSeats from './OfflineSeats.svelte';

  const { code }: { code: string } = $props();

  // Looks in as a spectator, to show who is there already.
  const client = untrack(() => new RoomClient(code, null));
  onDestroy(() => client.close());
  // A spectator keeps a game's clocks running, so one look at a game is enough.
  $effect(() => {
    if (client.state?.view) client.close();
  });

  const lookUp = untrack(() => new RoomLookUp(code));
  const { room, failure } = $derived(lookUp);
  // The last seat may be their own, taken by a join whose answer was lost.
  const closed = $derived(
    !room || mayBeSeated(code)
      ? null
      : room.locked
        ? 'room_locked'
        : room.full
          ? 'room_full'
          : null,
  );
  let asking: { newcomer?: Identity } | null = $state.raw(null);

  async function enter(newcomer: Identity): Promise<void> {
    const isKnown = calledSo(room?.offline ?? [], newcomer.name).length > 0;
    if (isKnown && !mayBeSeated(code)) asking = { newcomer };
    else await joinRoom(code, newcomer);
  }

  const players = $derived(client.state?.room.players.filter(({ gone }) => !gone) ?? []);
  const people = $derived(players.filter(({ bot }) => !bot).map(({ name }) => name));
</script>

<svelte:head><title>{t.lobby.title({ code })} · FATTO!</title></svelte:head>

<!-- Another tab has taken a seat here. -->
<svelte:window onstorage={() => seatIn(code) && router.reopen()} />

{#if failure && (lookUp.missing || !room)}
  <Ended reason={failure} />
{:else if !room}
  <Notice text={t.common.loading} />
{:else}
  <Cover compact>
    {#snippet corner()}
      <Button
        tone="ghost"
        size="small"
        aria-label={t.common.home}
        onclick={() => router.go({ page: 'home' })}
      >
        <Icon name="home" />
      </Button>
    {/snippet}
    <section class="paper stack">
      <header>
        <h2 translate="no">{t.lobby.title({ code })}</h2>
        {#if people.length > 0}
          <p class="hint" translate="no">
            {t.home.alreadyIn({ names: listed(people.length > 2 ? people.map(shorten) : people) })}
          </p>
        {:else if !closed}
          <p class="hint">{t.home.whoAreYou}</p>
        {/if}
      </header>
      {#if closed}
        <p class="alert" role="alert">{t.refusals.codes[closed]}</p>
      {:else}
        <IdentityForm
          action={t.home.takeSeat}
          taken={players.map(({ avatar }) => avatar)}
          onsubmit={enter}
        />
      {/if}
    </section>
    <div class="others">
      {#if people.length > 0 || room.offline.length > 0}
        <Button
          tone={room.offline.length > 0 ? 'blue' : 'ghost'}
          size="small"
          onclick={() => (asking = {})}
        >
          {t.home.seatBack.offer}
        </Button>
      {/if}
      <Button tone="ghost" size="small" onclick={() => router.replace({ page: 'watch', code })}>
        <Icon name="eye" />{t.home.justWatch}
      </Button>
    </div>
  </Cover>
  {#if asking}<OfflineSeats {room} {...asking} onclose={() => (asking = null)} />{/if}
{/if}

<style>
  section {
    padding: 0.8rem 0.9rem 1.1rem;
  }
  header,
  .alert {
    text-align: center;
  }
  h2 {
    font-size: 1.5rem;
  }
  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .others > :global(button) {
    flex: auto;
  }
</style>
