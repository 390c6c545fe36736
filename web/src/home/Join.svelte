<!-- Where a link or a code leads someone who has no seat in the room. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { RoomClient } from '../room/client.svelte';
  import Ended from '../room/Ended.svelte';
  import { joinRoom } from '../room/enter';
  import IdentityForm from '../room/IdentityForm.svelte';
  import { router } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Cover from './Cover.svelte';

  const { code }: { code: string } = $props();

  // Looks in as a spectator, to show who is there already.
  const client = untrack(() => new RoomClient(code, null));
  onDestroy(() => client.close());
  // A spectator keeps a game's clocks running, so one look at a game is enough.
  $effect(() => {
    if (client.state?.view) client.close();
  });

  const missing = $derived(client.ended?.code === 'too_many_spectators' ? null : client.ended);
  const players = $derived(client.state?.room.players.filter(({ gone }) => !gone) ?? []);
  const people = $derived(players.filter(({ bot }) => !bot).map(({ name }) => name));
</script>

<svelte:head><title>{t.lobby.title(code)} · FATTO!</title></svelte:head>

{#if missing}
  <Ended reason={missing} />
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
        <h2>{t.lobby.title(code)}</h2>
        <p class="hint">{people.length > 0 ? t.home.alreadyIn(people) : t.home.whoAreYou}</p>
      </header>
      <IdentityForm
        action={t.home.takeSeat}
        taken={players.map(({ avatar }) => avatar)}
        onsubmit={(identity) => joinRoom(code, identity)}
      />
    </section>
    <Button tone="ghost" onclick={() => router.replace({ page: 'watch', code })}>
      <Icon name="eye" />{t.home.justWatch}
    </Button>
  </Cover>
{/if}

<style>
  section {
    padding: 0.8rem 0.9rem 1.1rem;
  }
  header {
    text-align: center;
  }
  h2 {
    font-size: 1.5rem;
  }
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
