<script lang="ts">
  import Home from './home/Home.svelte';
  import { locale, withTexts } from './i18n/index.svelte';
  import { keepReadyForOffline } from './offline/updates.svelte';
  import { router } from './router.svelte';
  import Banner from './ui/Banner.svelte';
  import Lazy from './ui/Lazy.svelte';
  import { currentToast } from './ui/toasts.svelte';

  const route = $derived(router.route);
  const toast = $derived(currentToast());

  // Asked for at once, so that the line is not idle while the home page is drawn. `Lazy` tells a failure.
  const room = import('./screens/Room.svelte');
  room.catch(() => undefined);

  keepReadyForOffline();
  $effect(locale.followScreen);
  $effect(() => {
    document.documentElement.lang = locale.language;
  });
  $effect(() => {
    const manifest = import.meta.env.PROD ? document.querySelector('link[rel=manifest]') : null;
    manifest?.setAttribute('href', `manifest.${locale.own}.webmanifest`);
  });
</script>

<!-- Names, codes and puzzles run all through a room and a review, so neither is for a translator. -->
{#key route}
  {#if route.page === 'room' || route.page === 'tv' || route.page === 'watch'}
    <Lazy load={() => room}>
      {#snippet children(Room)}<Room {route} />{/snippet}
    </Lazy>
  {:else if route.page === 'rules'}
    <Lazy load={() => withTexts(import('./guide/Guide.svelte'), 'guide')}>
      {#snippet children(Guide)}<Guide />{/snippet}
    </Lazy>
  {:else if route.page === 'companion'}
    <Lazy load={() => withTexts(import('./companion/Companion.svelte'), 'packs')}>
      {#snippet children(Companion)}<Companion />{/snippet}
    </Lazy>
  {:else if route.page === 'cardboard'}
    <Lazy load={() => import('./companion/Names.svelte')}>
      {#snippet children(Names)}<Names />{/snippet}
    </Lazy>
  {:else if route.page === 'daily'}
    <Lazy load={() => withTexts(import('./daily/Daily.svelte'), 'daily')}>
      {#snippet children(Daily)}<Daily />{/snippet}
    </Lazy>
  {:else if route.page === 'phone' || route.page === 'challenges'}
    <Lazy load={() => import('./home/OnePhone.svelte')}>
      {#snippet children(OnePhone)}<OnePhone
          justChallenges={route.page === 'challenges'}
        />{/snippet}
    </Lazy>
  {:else if route.page === 'progress'}
    <Lazy load={() => withTexts(import('./opponents/ProgressPage.svelte'), 'progress')}>
      {#snippet children(ProgressPage)}<ProgressPage />{/snippet}
    </Lazy>
  {:else if route.page === 'games'}
    <Lazy load={() => withTexts(import('./home/Games.svelte'), 'games')}>
      {#snippet children(Games)}<Games />{/snippet}
    </Lazy>
  {:else if route.page === 'review'}
    <Lazy load={() => withTexts(import('./review/Review.svelte'), 'review')}>
      {#snippet children(Review)}<div translate="no"><Review code={route.code} /></div>{/snippet}
    </Lazy>
  {:else}
    <Home />
  {/if}
{/key}

<div role="alert" translate="no">
  {#key toast}
    {#if toast}<Banner icon="info" text={toast.text} />{/if}
  {/key}
</div>
