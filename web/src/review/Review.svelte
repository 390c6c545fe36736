<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Page from '../ui/Page.svelte';

  const { code }: { code?: string } = $props();
</script>

<Page title={code ?? 'FATTO!'}><p>{t.common.loading}</p></Page>
