<!-- A player at the wheel of a very small car, as wide as its parent. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import { GOLD, INK } from '../art/palette';
  import { playerOf } from '../room/everyone';
  import { lookOf } from '../room/look';
  import type { Racer, RoomInfo } from '../wire';

  const { room, racer }: { room: RoomInfo; racer: Racer } = $props();

  const PAINTS = ['#f5453f', '#4fc3ff', '#86d93b', '#fa58a8', '#ffd23a', '#c9b8fa', '#ff9430'];
  const crashed = $derived(racer.status === 'failed');
</script>

<span class={['car', racer.status]}>
  <span class="driver">
    <Avatar {...lookOf(room, playerOf(room, racer.player))} out={crashed} />
  </span>
  <svg
    viewBox="0 0 130 100"
    aria-hidden="true"
    stroke={INK}
    stroke-width="4"
    stroke-linejoin="round"
  >
    {#if racer.status === 'racing'}
      <path d="M2 80a7 7 0 1 1-1-1M-18 72a10 10 0 1 1-1-1" fill="#d9d2ea" stroke-width="3" />
    {/if}
    <path d="m92 44 9 19H90z" fill="#d9f6ff" />
    <path
      d="M8 86C4 70 10 58 24 60l6 6h56l8-6c20 0 32 8 31 26z"
      fill={PAINTS[racer.player % PAINTS.length]}
    />
    <circle cx="117" cy="72" r="5" fill={GOLD} stroke-width="3" />
    <circle cx="33" cy="86" r="9" fill="#e4e8f5" stroke-width="8" />
    <circle cx={crashed ? 142 : 97} cy={crashed ? 44 : 86} r="9" fill="#e4e8f5" stroke-width="8" />
    {#if crashed}
      <path d="M104 56c-12-6-8-20 2-20 0-16 22-16 20 0 10 6 2 22-8 18z" fill="#a39cb5" />
    {/if}
  </svg>
</span>

<style>
  .car {
    position: relative;
    display: block;
  }
  .driver {
    position: absolute;
    top: 0;
    left: 16%;
    width: 56%;
  }
  svg {
    position: relative;
    display: block;
    width: 100%;
    overflow: visible;
  }
  .racing {
    animation: rattle 160ms infinite alternate;
  }
  .failed {
    rotate: 20deg;
    animation: roll-over 700ms ease-out;
  }
  .passed {
    animation: wheelie 700ms ease-out;
  }
  .waiting {
    filter: grayscale(1) brightness(0.8);
  }
  @keyframes rattle {
    to {
      translate: 0 -5%;
      rotate: -3deg;
    }
  }
  @keyframes roll-over {
    from {
      rotate: -340deg;
    }
    40% {
      translate: 20% -50%;
    }
  }
  @keyframes wheelie {
    50% {
      translate: 0 -25%;
      rotate: -30deg;
    }
  }
</style>
