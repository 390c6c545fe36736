<!-- What only some may read of a card, on a slip of paper. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { Localized } from '../wire';
  import Named from './Named.svelte';

  let { label, text, partners }: { label: string; text: Localized; partners: string[] } = $props();
</script>

<p class="paper" role="note">
  <b><Icon name="lock" /> {label}</b>
  <span><Named {text} {partners} /></span>
</p>

<style>
  p {
    margin-top: 0.6em;
    padding: 0.4em 0.7em;
    border-radius: 0.6em;
    /* As large as the card's own text, since it is often read aloud against the clock. */
    font-size: 1.1em;
    font-weight: 700;
    line-height: 1.25;
    rotate: -0.7deg;
  }
  span {
    white-space: pre-line;
  }
  b {
    display: block;
    color: var(--purple);
    font: 400 0.78em/1.3 var(--font-display);
  }
</style>
