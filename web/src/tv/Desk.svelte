<!-- Everyone in their order of play, behind a long desk like the guests of a quiz. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { TableModel } from '../table/model.svelte';
  import Seat from '../table/seats/Seat.svelte';

  let { table }: { table: TableModel } = $props();

  const seats = $derived(table.view.alive.length);
</script>

<section aria-label={t.table.players}>
  <ul class="plain" style:--seats={seats}>
    {#each { length: seats }, seat (seat)}<li><Seat {table} {seat} /></li>{/each}
  </ul>
</section>

<style>
  section {
    padding: 0.35em 0 0.5em;
    background: linear-gradient(
      #0000 2.5em,
      var(--ink) 0 2.64em,
      #b9783f 0 3.1em,
      var(--ink) 0 3.24em,
      #6f401d 0
    );
  }
  ul {
    --place: min(96vw / var(--seats), var(--em) * 10);
    --name-size: calc(var(--em) * 1.05);
    display: grid;
    grid-template-columns: repeat(var(--seats), var(--place));
    justify-content: center;
  }
</style>
