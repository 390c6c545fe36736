<!-- Calls a reader back to the table, and stays in sight until they go. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import { playSound } from '../sound';
  import Button from '../ui/Button.svelte';

  const { onjoin }: { onjoin: () => void } = $props();

  onMount(() => playSound('turn'));
</script>

<div role="alert">
  <p>{t.review.room.rematch}</p>
  <Button tone="green" guard onclick={onjoin}>{t.review.room.join}</Button>
</div>

<style>
  div {
    position: sticky;
    z-index: 5;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    padding: calc(0.5rem + var(--safe-top)) 0.75rem 0.7rem;
    border-bottom: var(--outline);
    background: var(--yellow);
    color: var(--ink);
    --focus: var(--purple);
  }
  p {
    font: 400 1.15rem/1.1 var(--font-display);
  }
  div > :global(button) {
    flex: none;
  }
</style>
