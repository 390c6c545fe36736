<!-- The studio: curtains, and a light that changes with what is at stake. -->
<script lang="ts">
  import { heatOf } from '../room/risk';
  import type { TableModel } from '../table/model.svelte';

  let { table }: { table: TableModel } = $props();

  const light = $derived.by(() => {
    const { phase, risk } = table.view;
    if (phase === 'challenge') return 'challenge';
    if (phase === 'rescue') return 'high';
    return risk ? heatOf(risk) : 'low';
  });
</script>

<div class={light}><span></span><span></span></div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: -1;
    background:
      linear-gradient(#0009, #0000 16%), radial-gradient(at 50% 36%, #0000 15%, #000a 85%),
      repeating-conic-gradient(at 50% 36%, #ffffff12 0 7.5deg, #fff0 0 15deg);
    background-color: #1d7350;
    font-size: var(--em);
    transition: background-color 800ms;
  }
  .some {
    background-color: #8f5412;
  }
  .high {
    background-color: #9c2030;
  }
  .challenge {
    background-color: #54269f;
  }
  span {
    position: absolute;
    inset: 0 auto 0 -0.2em;
    width: 1.5em;
    border-right: 0.14em solid var(--ink);
    border-radius: 0 0 100% 0 / 0 0 70% 0;
    background:
      linear-gradient(#000c, #0000 20%),
      repeating-linear-gradient(90deg, #8e1a28 0 0.25em, #d9342b 0 0.7em);
  }
  span + span {
    inset: 0 -0.2em 0 auto;
    scale: -1 1;
  }
</style>
