<!-- A scrolling page with a title and a way back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { router } from '../router.svelte';
  import Button from './Button.svelte';
  import { takeFocus } from './focus';

  interface Props {
    title: string;
    onback?: () => void;
    children: Snippet;
  }

  let { title, onback = () => router.go({ page: 'home' }), children }: Props = $props();
</script>

<svelte:head><title>{title} · FATTO!</title></svelte:head>

<main class="stack">
  <header>
    <Button tone="ghost" size="small" aria-label={t.common.back} onclick={onback}>
      <Icon name="back" />
    </Button>
    <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
  </header>
  {@render children()}
</main>

<style>
  main {
    max-width: 46rem;
    min-height: 100dvh;
    margin: auto;
    padding: var(--page-padding);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  h1 {
    min-width: 0;
    font-size: 1.7rem;
  }
</style>
