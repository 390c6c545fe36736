<!-- What only some may read of a card, on a slip of paper. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { Localized } from '../wire';
  import Named from './Named.svelte';

  let { label, text, partners }: { label: string; text: Localized; partners: string[] } = $props();
</script>

<p class="paper" role="note">
  <b><Icon name="lock" /> {label}</b>
  <Named {text} {partners} />
</p>

<style>
  p {
    margin-top: 0.6em;
    padding: 0.4em 0.7em;
    border-radius: 0.6em;
    font-size: 0.9em;
    font-weight: 700;
    line-height: 1.25;
    rotate: -0.7deg;
  }
  b {
    display: block;
    color: var(--purple);
    font: 400 0.95em/1.3 var(--font-display);
  }
</style>
