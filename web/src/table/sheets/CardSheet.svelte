<script lang="ts">
  import CardFace from '../../art/CardFace.svelte';
  import { t } from '../../i18n/index.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Card } from '../../wire';

  let { card, onclose }: { card: Card; onclose: () => void } = $props();
</script>

<Sheet title={t.cards[card].name} {onclose}>
  <div>
    <CardFace {card} decorative />
    <p>{t.cards[card].detail}</p>
  </div>
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: 7.5rem 1fr;
    align-items: start;
    gap: 0.9rem;
  }
</style>
