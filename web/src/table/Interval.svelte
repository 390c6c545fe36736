<!-- What lies between two rounds of a night. It is a download. -->
<script lang="ts">
  import { loadNight } from '../night/load';
  import Lazy from '../ui/Lazy.svelte';
  import type { TableModel } from './model.svelte';
  import WayIn from './WayIn.svelte';

  const { table }: { table: TableModel } = $props();
</script>

<Lazy load={loadNight} inline>
  {#snippet children({ Interval })}
    <Interval {table}>
      {#if table.tv}<WayIn {table} />{/if}
    </Interval>
  {/snippet}
</Lazy>
