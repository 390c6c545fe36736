<!-- Offers the progress file where Safari would lose what is in it. Elsewhere it shows nothing. -->
<script lang="ts">
  import { t, withTexts } from '../i18n/index.svelte';
  import { transferNeeded } from '../progress/risk.svelte';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const needed = $derived(transferNeeded());
  let open: typeof needed = $state(null);
</script>

{#if needed}
  <Button tone="ghost" size="small" onclick={() => (open = needed)}>
    {t.opponents.transfer[needed].offer}
  </Button>
{/if}

{#if open}
  <Sheet title={t.opponents.progress} onclose={() => (open = null)}>
    <p>{t.opponents.transfer[open].why}</p>
    <Lazy inline load={() => withTexts(import('./Transfer.svelte'), 'progress')}>
      {#snippet children(Transfer)}<Transfer />{/snippet}
    </Lazy>
  </Sheet>
{/if}
