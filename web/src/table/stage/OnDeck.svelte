<!-- What gathers on the deck during a turn: the owls, and the hand of a player who cannot make up their mind. -->
<script lang="ts">
  import Prop from '../../acts/props/Prop.svelte';
  import type { TableModel } from '../model.svelte';
  import Owls from './Owls.svelte';
  import type { Roost } from './roost.svelte';

  let { table, roost }: { table: TableModel; roost: Roost } = $props();

  const { view, state, prompt } = $derived(table);
</script>

<div data-roost>
  <Owls {table} {roost} mood="sulking" />
  <Owls {table} {roost} mood="staring" />
  {#if view.phase === 'turn' && view.turn !== state.seat}
    {#key prompt}
      <span class="hand">
        <Prop box="0 0 70 80">
          <path
            d="M22 16C12 24 2 36 4 42s10 2 15-5l-3 30c0 9 10 9 11 0l2-16 1 23c1 8 11 8 11 0l1-23 4 19c2 8 12 6 10-3l-2-20 5 9c5 6 11 1 8-6L52 16z"
            fill="#fff"
          />
          <path d="m31 27-1 10M38 27v10M45 27l1 10" stroke-width="2" />
          <rect x="17" y="3" width="40" height="15" rx="7" fill="#fff" />
        </Prop>
      </span>
    {/key}
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  /* It is all motion, so it has no pose. */
  .hand {
    position: absolute;
    top: -4%;
    left: 20%;
    width: 56%;
    opacity: 0;
    transform-origin: 50% 0;
    animation:
      come 300ms 3s forwards,
      dither 3.4s 3s ease-in-out infinite,
      quiver 80ms 3s infinite alternate;
  }
  @keyframes come {
    to {
      opacity: 1;
    }
  }
  @keyframes dither {
    0%,
    100% {
      transform: translate(90%, -6%) rotate(40deg);
    }
    30% {
      transform: translateY(12%) scale(0.9);
    }
    35%,
    48% {
      transform: translate(45%, -12%) rotate(-45deg) scale(1.2);
    }
    78% {
      transform: translateY(26%) scale(0.85);
    }
    83% {
      transform: translate(110%, -8%) rotate(-30deg) scale(1.25);
    }
  }
  @keyframes quiver {
    to {
      rotate: 3deg;
    }
  }
</style>
