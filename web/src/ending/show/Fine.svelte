<!-- The most stoned is lined up against the wall, and handed a forfeit. -->
<script lang="ts">
  import { called } from '../actor';
  import { words } from '../words';
  import Figure from './Figure.svelte';
  import type { Penalty } from './scenes';
  import Title from './Title.svelte';

  const { actor, prank }: Penalty = $props();
  const say = $derived(words());
</script>

<div class="fine">
  <div class="title"><Title text={say.mostStoned} /></div>
  <div class="wall"><Figure {actor} fallsAtMs={500} /></div>
  <div class="ticket">
    <b>{say.forfeit.title({ who: called(actor) })}</b>
    <p>{say.forfeit.pranks[prank]}</p>
  </div>
</div>

<style>
  .fine {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    align-content: space-evenly;
  }
  .wall {
    padding: 0.8em 2.4em;
    border: 0.2em solid var(--ink);
    border-radius: 0.8em;
    background: repeating-linear-gradient(#d9d2ea 0 1.3em, #574e63 0 1.4em);
    rotate: -3deg;
  }
  .ticket {
    padding: 0.7em 0.9em;
    border: 0.2em dashed var(--ink);
    border-radius: 0.8em;
    background: #ffd9e6;
    box-shadow: 0 0 0 0.25em #ffd9e6;
    color: var(--ink);
    rotate: 1.5deg;
    animation: slap 350ms 1s ease-in backwards;
  }
  b {
    color: #a3124f;
    font-size: 1.2em;
    font-weight: 400;
  }
  p {
    margin-top: 0.2em;
    font-size: 1.5em;
    line-height: 1.1;
  }
  @container (min-aspect-ratio: 5/4) {
    .fine {
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: 2.5em;
    }
    .title {
      grid-column: 1 / -1;
    }
    .ticket {
      font-size: 1.55em;
    }
  }
  @keyframes slap {
    from {
      opacity: 0;
      scale: 2.5;
      rotate: -14deg;
    }
  }
</style>
