<!-- Who hid the FATTO! that has just put `seat` out, where the room has told. -->
<script lang="ts">
  import Reaction from '../art/Reaction.svelte';
  import { t } from '../i18n/index.svelte';
  import type { TableModel } from './model.svelte';
  import Portrait from './Portrait.svelte';
  import { wordTrap } from './wording';

  const { table, seat }: { table: TableModel; seat: number } = $props();
  const { trap } = $derived(table.client);
</script>

{#if trap?.victim === seat}
  <div data-culprit={trap.hider}>
    <span class="face">
      <Portrait {table} seat={trap.hider} />
      <span><Reaction reaction={trap.hider === seat ? 'cry' : 'evil'} /></span>
    </span>
    <p><b>{wordTrap(trap, table.cast)}</b> {t.events.trapDepth(trap)}</p>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.8em;
    padding: 0.4em 0.8em 0.4em 0.4em;
    border: 0.14em solid var(--ink);
    border-radius: 1em;
    background: var(--paper);
    box-shadow: 0 0.2em 0 var(--ink);
    color: var(--ink);
    rotate: 1deg;
    animation: own-up 400ms 250ms var(--spring) backwards;
  }
  .face {
    position: relative;
    flex: none;
    width: 4em;
  }
  .face > span {
    position: absolute;
    right: -22%;
    bottom: -14%;
    width: 58%;
  }
  p {
    font: 400 1em/1.15 var(--font-display);
    text-align: left;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    color: var(--purple);
    font-size: 1.35em;
    font-weight: 400;
    line-height: 1.05;
  }
  @keyframes own-up {
    from {
      scale: 0;
      rotate: -30deg;
    }
  }
</style>
