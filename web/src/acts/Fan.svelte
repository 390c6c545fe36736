<!-- The victim's hand. A thief may pick a card, for show: chance decides, and the room is not told. -->
<script lang="ts">
  import TinyCard from '../art/parts/TinyCard.svelte';
  import { playSound } from '../sound';
  import Prop from './props/Prop.svelte';
  import { words } from './words';

  interface Props {
    cards: number;
    picks: boolean;
    /** One card is leaving, which `cards` no longer counts. */
    robbed: boolean;
  }

  const { cards, picks, robbed }: Props = $props();

  /** More would leave each too little for a finger. */
  const MOST = 5;
  let picked: number | null = $state(null);
  const count = $derived(Math.min(cards + Number(robbed), MOST));
  const taken = $derived(picked ?? Math.floor(count / 2));

  function pick(index: number): void {
    picked = index;
    playSound('tick');
  }
</script>

{#snippet back()}<Prop box="-13 -17 26 34"><TinyCard x={0} y={0} turn={0} /></Prop>{/snippet}

<div class={['fan', { picks, undecided: picked === null && !robbed }]} data-fan>
  {#each { length: count }, index (index)}
    <div
      class={['card', { picked: picked === index, taken: robbed && taken === index }]}
      style:--index={index}
      style:--place={index - (count - 1) / 2}
    >
      {#if picks}
        <button
          type="button"
          aria-label={words().fanCard({ place: index + 1 })}
          aria-pressed={picked === index}
          onclick={() => pick(index)}
        >
          {@render back()}
        </button>
      {:else}
        {@render back()}
      {/if}
    </div>
  {/each}
</div>

<style>
  .fan {
    --spread: 1;
    right: 8.4em;
    bottom: 1.5em;
  }
  .picks {
    --spread: 1.4;
  }
  .card {
    bottom: 0;
    left: calc(var(--place) * var(--spread) * 0.8em - 1.3em);
    width: 2.6em;
    rotate: calc(var(--place) * 7deg);
    transition: transform 120ms;
  }
  button {
    display: block;
    width: 100%;
    padding: 0;
    font-size: inherit;
    pointer-events: auto;
  }
  .undecided .card {
    animation: eeny-meeny 1.3s calc(var(--index) * 170ms) infinite;
  }
  .picked {
    transform: translateY(-1.3em) scale(1.12);
  }
  .taken {
    animation: snatch 500ms ease-in forwards;
  }
  @keyframes eeny-meeny {
    12% {
      transform: translateY(-0.7em);
    }
    24% {
      transform: none;
    }
  }
  @keyframes snatch {
    35% {
      opacity: 1;
      translate: 0 -2.4em;
    }
    to {
      opacity: 0;
      translate: -6em -1em;
    }
  }
</style>
