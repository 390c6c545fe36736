<!-- Owls in a heap on the floor of whatever holds them. The more there are, the smaller. -->
<script lang="ts">
  import Owl from '../../acts/props/Owl.svelte';
  import { steps } from '../../art/pace.svelte';
  import type { TableModel } from '../model.svelte';
  import Portrait from '../Portrait.svelte';
  import type { Roost } from './roost.svelte';

  interface Props {
    table: TableModel;
    roost: Roost;
    mood: 'staring' | 'gloating' | 'sulking';
  }

  let { table, roost, mood }: Props = $props();

  const MOST = 9;
  const owls = $derived(roost[mood]);
  const isEmpty = $derived(owls.length === 0);
  const arriving = steps(MOST, () => isEmpty);
</script>

{#if !isEmpty}
  <span
    class={['owls', mood]}
    style:--across={owls.length > 4 ? 3 : Math.max(1.4, Math.min(owls.length, 2))}
    aria-hidden="true"
  >
    {#each owls.slice(0, arriving.reached) as seat, index (seat)}
      <span class="perch" style:--index={index} style:--side={index % 2 ? 1 : -1} data-owl={mood}>
        <Owl {mood}><Portrait {table} {seat} /></Owl>
      </span>
    {/each}
  </span>
{/if}

<style>
  .owls {
    position: absolute;
    inset: auto calc(-1 * var(--spill, 4%)) 9%;
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
    pointer-events: none;
  }
  .perch {
    width: calc(99% / max(var(--across), var(--least-across, 1)));
    margin-top: -7%;
    transform-origin: 50% 100%;
  }
  .staring .perch {
    animation:
      land 450ms ease-out,
      leer 1.1s calc(var(--index) * -370ms) infinite alternate ease-in-out;
  }
  .gloating .perch {
    animation: cackle 170ms calc(var(--index) * -70ms) infinite alternate;
  }
  .sulking .perch {
    rotate: calc(var(--side) * 7deg);
    animation: drop-off 1s calc(1.6s + var(--index) * 60ms) ease-in forwards;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translate(250%, -60%) rotate(-35deg) scale(1.6);
    }
    70% {
      opacity: 1;
      transform: scale(1.2, 0.7);
    }
  }
  @keyframes leer {
    from {
      rotate: -5deg;
    }
    to {
      rotate: 5deg;
    }
  }
  @keyframes cackle {
    to {
      transform: translateY(-16%) rotate(calc(var(--side) * 9deg));
    }
  }
  @keyframes drop-off {
    45% {
      opacity: 1;
      transform: rotate(calc(var(--side) * 175deg));
    }
    to {
      opacity: 0;
      transform: translateY(90%) rotate(calc(var(--side) * 180deg));
    }
  }
</style>
