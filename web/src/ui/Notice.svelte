<!-- A whole screen that says one thing: that we are waiting or, by default with `children`, what went wrong. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardArt from '../art/CardArt.svelte';
  import { takeFocusSoon } from './focus';

  interface Props {
    text: string;
    children?: Snippet;
    waiting?: boolean;
  }

  const { text, children, waiting = !children }: Props = $props();

  /** A short wait shows nothing, rather than a flash, and spends nothing on a drawing. */
  const SHORT_WAIT_MS = 400;
  let waitedLong = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (waitedLong = true), SHORT_WAIT_MS);
    return () => clearTimeout(timer);
  });
</script>

<main class={{ waiting }} style:--short-wait="{SHORT_WAIT_MS}ms">
  <div class="art">
    {#if waitedLong || !waiting}<CardArt card={waiting ? 'impasta' : 'fatto'} />{/if}
  </div>
  <h1 tabindex="-1" {@attach takeFocusSoon}>{text}</h1>
  <div class="stack">{@render children?.()}</div>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    min-height: 100dvh;
    padding: var(--page-padding);
    text-align: center;
  }
  .art {
    width: min(9rem, 25dvh);
    aspect-ratio: 1;
  }
  h1 {
    max-width: min(24rem, 90vw);
    font-size: 1.5rem;
  }
  .stack {
    width: min(18rem, 100%);
  }
  .waiting {
    animation: appear 200ms var(--short-wait) backwards;
  }
  .waiting .art {
    animation: rock 700ms ease-in-out infinite alternate;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes rock {
    to {
      rotate: 10deg;
    }
  }
</style>
