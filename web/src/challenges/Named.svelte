<!-- A card's text, with the partners' names in place of {1} and {2}. -->
<script lang="ts">
  import { locale } from '../i18n/index.svelte';
  import type { Localized } from '../wire';

  let { text, partners }: { text: Localized; partners: string[] } = $props();

  const parts = $derived(text[locale.language].split(/(\{[12]\})/));
</script>

{#each parts as part, index (index)}
  {const name = $derived(index % 2 ? partners[Number(part[1]) - 1] : undefined)}
  {#if name}<bdi>{name}</bdi>{:else}{part}{/if}
{/each}

<style>
  bdi {
    padding: 0 0.25em;
    border-radius: 0.3em;
    background: var(--blue);
    box-decoration-break: clone;
    color: var(--ink);
    font-weight: 800;
  }
</style>
