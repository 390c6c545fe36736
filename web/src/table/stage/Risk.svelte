<!-- The chance that the next card is a FATTO!, where the table shows it. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import { heatOf, percentOf } from '../../room/risk';
  import type { View } from '../../wire';

  let { view }: { view: View } = $props();
</script>

{#if view.risk}
  {const percent = $derived(`${percentOf(view.risk)}%`)}
  {const label = $derived(t.table.riskInFull({ percent }))}
  <p class={['risk', heatOf(view.risk)]} title={label}>
    <span aria-hidden="true">{t.table.risk({ percent })}</span>
    <span class="sr-only">{label}</span>
  </p>
{/if}

<style>
  .risk {
    padding: 0.12em 0.5em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    background: var(--green);
    color: var(--ink);
    white-space: nowrap;
  }
  .some {
    background: var(--yellow);
  }
  .high {
    background: var(--red);
  }
</style>
