<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Share from '../ui/Share.svelte';

  const { url, text }: { url: string; text?: string } = $props();
</script>

<Share data={{ url, text }} copy={url} words={t.lobby.invite} />
