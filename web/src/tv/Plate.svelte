<!-- A name, as large as fits in 13 em. -->
<script lang="ts">
  import Name from '../ui/Name.svelte';

  let { name }: { name: string } = $props();
</script>

<div style:--letters={name.length}><span><Name {name} /></span></div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, auto);
    place-content: center;
    min-width: 7em;
    max-width: 13em;
    height: 3em;
    padding: 0 0.6em;
    border: 0.14em solid var(--ink);
    border-radius: 0.7em;
    background: var(--yellow);
    box-shadow: 0 0.2em 0 var(--ink);
    color: var(--ink);
    rotate: -2deg;
  }
  span {
    font: 400 clamp(1.25em, 21em / var(--letters), 2.3em) / 1.2 var(--font-display);
  }
</style>
