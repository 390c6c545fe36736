<!-- The rules over the room, which stays connected beneath them. -->
<script lang="ts">
  import { t, withTexts } from '../i18n/index.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { showModal } from '../ui/modals.svelte';
  import Summons from '../ui/Summons.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<dialog translate="yes" aria-label={t.home.rules} {onclose} {@attach showModal}>
  <Lazy load={() => withTexts(import('../guide/Guide.svelte'), 'guide')}>
    {#snippet children(Guide)}<Guide onback={onclose} />{/snippet}
  </Lazy>
  <Summons />
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--felt);
    color: var(--cream);
    overscroll-behavior: contain;
  }
</style>
