<!-- From the end of a night's round to the next deal: the roadblock, and then the standings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Roadblock from './Roadblock.svelte';
  import RoundOver from './RoundOver.svelte';
  import type { NightTable } from './table';

  /** `children` go with the standings. */
  const { table, children }: { table: NightTable; children?: Snippet } = $props();

  const { roadblock, room } = $derived(table.state);
</script>

<div class={{ tv: table.tv }}>
  {#if roadblock}
    <Roadblock {table} {roadblock} />
  {:else if room.night}
    <RoundOver {table} night={room.night} {children} />
  {/if}
</div>

<style>
  div {
    grid-area: main;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin: 0 0.4em 0.4em;
  }
  .tv {
    --arena-type: var(--em);
    font-size: var(--em);
  }
</style>
