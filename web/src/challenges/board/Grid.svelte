<!-- Equal cells, in as many columns as make them largest. A cell's em follows its size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    count: number;
    /** The width that a cell needs for each unit of height. */
    aspect?: number;
    columns?: number;
    /** This grid's share of the board, beside other things. */
    grow?: number;
    cell: Snippet<[number]>;
  }

  let { count, aspect = 1, columns, grow = 1, cell }: Props = $props();
  let width = $state(0);
  let height = $state(0);

  const layout = $derived.by(() => {
    const choices = columns ? [columns] : Array.from({ length: count }, (_, i) => i + 1);
    return choices
      .map((across) => {
        const [w, h] = [width / across, height / Math.ceil(count / across)];
        return { across, w, h, unit: Math.min(h, w / aspect) };
      })
      .reduce((best, other) => (other.unit > best.unit ? other : best));
  });
  const cellWidth = $derived(Math.floor(Math.min(layout.w, layout.unit * aspect * 1.3)));
  const cellHeight = $derived(Math.floor(Math.min(layout.h, layout.unit * 1.3)));
</script>

<div class="area" style:flex-grow={grow} bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="cells"
    style:width="{cellWidth * layout.across}px"
    style:font-size="min({layout.unit * 0.44}px, 2.6em)"
  >
    {#each { length: count }, index (index)}
      <div class="cell" style:width="{cellWidth}px" style:height="{cellHeight}px">
        {@render cell(index)}
      </div>
    {/each}
  </div>
</div>

<style>
  .area {
    position: relative;
    flex: 1 1 0;
    align-self: stretch;
    min-width: 0;
    min-height: 0;
  }
  .cells {
    position: absolute;
    inset: 50% auto auto 50%;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    translate: -50% -50%;
    font-family: var(--font-display);
    font-weight: 400;
    line-height: 1;
  }
  .cell {
    display: grid;
    grid-template: 100% / 100%;
    padding: 0.1em 0.1em 0.16em;
  }
</style>
