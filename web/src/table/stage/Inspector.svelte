<!-- The card that the player has lifted, large, with its whole rule. -->
<script lang="ts">
  import CardFace from '../../art/CardFace.svelte';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import type { Card } from '../../wire';

  let { card, onclose }: { card: Card; onclose: () => void } = $props();
</script>

<div class="paper">
  <span><CardFace {card} decorative /></span>
  <p><b>{t.cards[card].name}</b> {t.cards[card].detail}</p>
  <button type="button" aria-label={t.common.close} onclick={onclose}><Icon name="close" /></button>
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.75rem;
    max-width: min(30rem, 100%);
    max-height: 100%;
    padding: 0.5rem 0.7rem;
    overflow-y: auto;
  }
  span {
    flex: none;
    width: min(30cqw, 56cqh, 9rem);
    rotate: -3deg;
  }
  p {
    font-size: clamp(0.76rem, min(4cqw, 6.6cqh), 1rem);
    line-height: 1.25;
  }
  button {
    position: absolute;
    top: -0.3rem;
    right: 0;
    width: 2.5rem;
    height: 2.5rem;
    outline-offset: -6px;
  }
  b {
    display: block;
    font: 400 1.35em var(--font-display);
  }
</style>
