<!-- Goes inside a modal dialog, since nothing outside one can be tapped. -->
<script lang="ts">
  import { closeSheets, watchSummons } from './summons';
  import ToTable from './ToTable.svelte';

  const latest = watchSummons();
  const summons = $derived(latest());
</script>

{#if summons}
  <div><ToTable text={summons.text()} onclick={closeSheets} /></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: 0 0 auto;
  }
</style>
