<!-- Where a link or a code leads someone who has no seat in the room. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import Ended from '../room/Ended.svelte';
  import { findRoom, joinRoom } from '../room/enter';
  import { failureOf, type Failure } from '../room/refusals';
  import { router } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Cover from './Cover.svelte';
  import IdentityForm from './IdentityForm.svelte';

  const { code }: { code: string } = $props();

  let missing: Failure | null = $state.raw(null);

  onMount(() => {
    findRoom(code).catch((error) => {
      const failure = failureOf(error);
      if (failure.code === 'no_such_room') missing = failure;
    });
  });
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
      <h2>{t.lobby.title(code)}</h2>
      <IdentityForm action={t.home.takeSeat} onsubmit={(identity) => joinRoom(code, identity)} />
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
  h2 {
    font-size: 1.5rem;
    text-align: center;
  }
</style>
