<!-- Beside a wide table: the log. -->
<script lang="ts">
  import type { TableModel } from './model.svelte';
  import Log from './sheets/Log.svelte';

  let { table }: { table: TableModel } = $props();
</script>

<div class="side well">
  <!-- A screen reader has heard all of it, and finds it again under the log's button. -->
  <div class="log" aria-hidden="true"><Log {table} most={20} /></div>
</div>

<style>
  .side {
    grid-area: side;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin: 0 1rem 1rem 0;
    padding: 0.7rem;
    font-size: 0.85rem;
    contain: size;
  }
  .log {
    overflow: hidden;
    mask: linear-gradient(#000 75%, transparent);
  }
</style>
