<!-- A player's portrait with their badges, as wide as its parent. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import type { TableModel } from '../model.svelte';
  import Portrait from '../Portrait.svelte';
  import { factsOf } from './status';

  let { table, seat }: { table: TableModel; seat: number } = $props();

  const player = $derived(table.player(seat));
  const away = $derived(!player?.bot && (player?.autopilot || !player?.online));
  const faded = $derived(table.view.alive[seat] === false || !player?.online);
</script>

<span class="badged" aria-hidden="true" data-anchor="seat-{seat}">
  <span class={['portrait', { faded }]}><Portrait {table} {seat} /></span>
  {#each factsOf(table, seat) as { kind, text, icon, mark } (kind)}
    {#key mark}
      <span class={['badge', kind, { away }]} title={text}>
        {#if icon}<Icon name={icon} />{/if}{mark}
      </span>
    {/key}
  {/each}
</span>

<style>
  .badged {
    position: relative;
    display: block;
    container-type: inline-size;
  }
  .portrait {
    display: block;
  }
  .faded {
    filter: grayscale(0.75) brightness(0.75);
  }
  .badge {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 0.15em;
    border: max(1.5px, 0.1em) solid var(--ink);
    border-radius: 1em;
    background: var(--cream);
    color: var(--ink);
    font: 400 max(0.58rem, 17cqw) / 1 var(--font-display);
    white-space: nowrap;
    animation: pop 250ms var(--spring);
  }
  .cards {
    right: -14%;
    bottom: -4%;
    min-width: 1.25em;
    height: 1.5em;
    border-radius: 0.25em;
    box-shadow:
      0.14em -0.1em 0 -0.02em #ff6b35,
      0.14em -0.1em 0 0.08em var(--ink);
    font-size: max(0.74rem, 24cqw);
    rotate: 7deg;
  }
  .lives {
    right: -18%;
    bottom: -4%;
    padding: 0.1em 0.25em;
    background: var(--red);
    font-size: max(0.74rem, 24cqw);
  }
  .out {
    bottom: 8%;
    left: 50%;
    padding: 0.1em 0.35em;
    border-radius: 0.25em;
    background: var(--red);
    font-size: max(0.7rem, 24cqw);
    text-transform: uppercase;
    translate: -50% 0;
    rotate: -12deg;
    z-index: 1;
  }
  .presence {
    bottom: -3%;
    left: -12%;
    padding: 0.15em;
    background: var(--blue);
  }
  .presence.away {
    background: var(--red);
  }
  .level {
    top: -12%;
    left: -14%;
    background: var(--purple);
    color: var(--cream);
  }
  .wins,
  .points {
    top: -12%;
    right: -14%;
    background: var(--yellow);
  }
  .points {
    right: -20%;
    font-size: max(0.7rem, 24cqw);
  }
  .points :global(svg) {
    width: 0.8em;
    height: 1.1em;
  }
  @keyframes pop {
    from {
      scale: 1.6;
    }
  }
</style>
