<script lang="ts">
  import Home from './home/Home.svelte';
  import Join from './home/Join.svelte';
  import { locale } from './i18n/index.svelte';
  import { tokenFor } from './room/seats';
  import { router } from './router.svelte';
  import RoomScreen from './screens/RoomScreen.svelte';
  import Banner from './ui/Banner.svelte';
  import Lazy from './ui/Lazy.svelte';
  import { currentToast } from './ui/toasts.svelte';

  const route = $derived(router.route);
  const token = $derived(route.page === 'room' && (route.token ?? tokenFor(route.code)));
  const toast = $derived(currentToast());

  $effect(() => {
    document.documentElement.lang = locale.language;
  });
</script>

{#key route}
  {#if route.page === 'room' && token}
    <RoomScreen code={route.code} {token} />
  {:else if route.page === 'room'}
    <Join code={route.code} />
  {:else if route.page === 'tv' || route.page === 'watch'}
    <RoomScreen code={route.code} token={null} tv={route.page === 'tv'} />
  {:else if route.page === 'rules'}
    <Lazy load={() => import('./guide/Guide.svelte')}>
      {#snippet children(Guide)}<Guide />{/snippet}
    </Lazy>
  {:else if route.page === 'companion'}
    <Lazy load={() => import('./companion/Companion.svelte')}>
      {#snippet children(Companion)}<Companion />{/snippet}
    </Lazy>
  {:else if route.page === 'review'}
    <Lazy load={() => import('./review/Review.svelte')}>
      {#snippet children(Review)}<Review code={route.code} />{/snippet}
    </Lazy>
  {:else}
    <Home />
  {/if}
{/key}

<div role="alert">
  {#key toast}
    {#if toast}<Banner icon="info" text={toast.text} />{/if}
  {/key}
</div>
