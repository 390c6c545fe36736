<!-- A page, or with `inline` a part of one, that is downloaded only when someone opens it. -->
<script lang="ts" generics="Page">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    load: () => Promise<{ default: Page }>;
    inline?: boolean;
    children?: Snippet<[Page]>;
  }

  const { load, inline, children }: Props = $props();
</script>

{#await load()}
  {#if inline}<p class="hint">{t.common.loading}</p>{:else}<Notice text={t.common.loading} />{/if}
{:then module}
  {@render children?.(module.default)}
{:catch}
  <!-- Browsers remember a failed import, and an updated server has other files: so, a reload. -->
  {#snippet retry()}<Button onclick={() => location.reload()}>{t.common.retry}</Button>{/snippet}
  {#if inline}
    <p class="alert" role="alert">{t.refusals.codes.offline}</p>
    {@render retry()}
  {:else}
    <Notice text={t.refusals.codes.offline}>{@render retry()}</Notice>
  {/if}
{/await}
