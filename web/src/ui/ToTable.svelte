<!-- A bar that calls a reader back to the table, and stays in sight until they go. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Button from './Button.svelte';

  const { text, onclick }: { text: string; onclick: () => void } = $props();
</script>

<div role="alert">
  <p>{text}</p>
  <Button tone="green" guard {onclick}>{t.table.toTable}</Button>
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
    font: 400 1.05rem/1.1 var(--font-display);
    overflow-wrap: anywhere;
  }
  div > :global(button) {
    flex: none;
  }
</style>
