<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Choice from '../ui/Choice.svelte';
  import { links, spoken } from './links.svelte';

  const words = $derived(t.lobby.invite);
  const tips = $derived([
    ...(links.addresses?.reach === 'wifi' ? words.wifiTips : []),
    ...words.tips,
  ]);
  const urls = $derived(links.addresses?.urls ?? []);
</script>

<ul class="stack">
  {#each tips as tip (tip)}<li>{tip}</li>{/each}
</ul>
{#if urls.length > 1 && links.base}
  <Choice
    label={words.otherAddresses}
    options={urls.map((url) => ({ value: url, label: spoken(url) }))}
    value={links.base}
    onchange={(url) => (links.base = url)}
  />
{/if}

<style>
  ul {
    gap: 0.4rem;
    padding-left: 1.2rem;
    text-align: left;
  }
</style>
