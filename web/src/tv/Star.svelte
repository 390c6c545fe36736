<!-- A player in a ring of bulbs, over a plate with their name. It is 13 em wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { GOLD, INK } from '../art/palette';
  import type { TableModel } from '../table/model.svelte';
  import Portrait from '../table/Portrait.svelte';
  import Plate from './Plate.svelte';

  interface Props {
    table: TableModel;
    seat: number;
    /** The words before the name. */
    children?: Snippet;
  }

  let { table, seat, children }: Props = $props();
</script>

<div class="star">
  <div class="ring">
    <svg viewBox="-50 -50 100 100" aria-hidden="true" stroke={INK} stroke-width="1.200">
      <circle r="48.500" fill="#d9342b" stroke-width="2" />
      {#each { length: 18 }, bulb (bulb)}
        <circle
          cy="-43.500"
          r="3"
          fill={bulb % 2 ? GOLD : '#fff'}
          transform="rotate({bulb * 20})"
        />
      {/each}
    </svg>
    <Portrait {table} {seat} />
  </div>
  {#if children}<p>{@render children()}</p>{/if}
  <Plate name={table.name(seat)} />
</div>

<style>
  .star {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 13em;
  }
  .ring {
    position: relative;
    z-index: -1;
    width: 9.4em;
    margin-bottom: -0.9em;
    padding: 1.05em;
  }
  svg {
    position: absolute;
    inset: 0;
    z-index: -1;
  }
  p {
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin: -0.3em 0 -0.2em;
    padding: 0.05em 0.6em 0.1em;
    border-radius: 0.4em;
    background: var(--ink);
    font: 400 1.15em/1.15 var(--font-display);
    rotate: -2deg;
  }
</style>
