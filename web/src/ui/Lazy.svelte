<!-- A page that is downloaded only when someone opens it. -->
<script lang="ts" generics="Page">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    load: () => Promise<{ default: Page }>;
    children: Snippet<[Page]>;
  }

  const { load, children }: Props = $props();
</script>

{#await load()}
  <Notice text={t.common.loading} />
{:then module}
  {@render children(module.default)}
{:catch}
  <!-- Browsers remember a failed import, and an updated server has other files: so, a reload. -->
  <Notice text={t.refusals.codes.offline}>
    <Button onclick={() => location.reload()}>{t.common.retry}</Button>
  </Notice>
{/await}
