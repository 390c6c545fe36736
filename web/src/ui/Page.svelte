<!-- A scrolling page with a title and a way back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import { router } from '../router.svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    onback?: () => void;
    children: Snippet;
  }

  let { title, onback = () => router.go({ page: 'home' }), children }: Props = $props();
</script>

<main class="stack">
  <header>
    <Button tone="ghost" size="small" aria-label={t.common.back} onclick={onback}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M15 5l-7 7 7 7" /></svg>
    </Button>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
  </header>
  {@render children()}
</main>

<style>
  main {
    max-width: 46rem;
    min-height: 100dvh;
    margin: auto;
    padding: calc(0.75rem + var(--safe-top)) calc(0.75rem + var(--safe-right))
      calc(1rem + var(--safe-bottom)) calc(0.75rem + var(--safe-left));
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
  svg {
    width: 1.3rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
