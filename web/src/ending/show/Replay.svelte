<!-- One moment, acted out again. Its line comes once the scene has made the point. -->
<script lang="ts">
  import type { Highlight } from '../highlights';
  import { words } from '../words';
  import Escape from './Escape.svelte';
  import Fight from './Fight.svelte';
  import Title from './Title.svelte';
  import Trap from './Trap.svelte';

  const { highlight }: { highlight: Highlight } = $props();
  const { title, line, round, star, foil } = $derived(highlight);
</script>

<div class="replay">
  <Title text={title} note={round ? words().show.round({ round }) : undefined} />
  <div class="stage">
    {#if highlight.type === 'escape'}
      <Escape {star} {foil} how={highlight.how} />
    {:else if highlight.type === 'fight'}
      <Fight {star} foil={foil ?? star} blows={highlight.blows} />
    {:else}
      <Trap {star} foil={foil ?? star} depth={highlight.depth} fate={highlight.fate} />
    {/if}
  </div>
  <p>{line}</p>
</div>

<style>
  .replay {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  /* Everything on it starts from the middle. On a tall screen people stand below the cards. */
  .stage {
    --floor: max(5.2em, 15cqh);
    --air: min(-3.4em, -10cqh);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
  }
  .stage > :global(*) {
    position: relative;
    grid-area: 1 / 1;
  }
  .stage > :global(.left) {
    top: var(--floor);
    left: calc(-1 * var(--reach));
  }
  .stage > :global(.right) {
    top: var(--floor);
    left: var(--reach);
  }
  .stage > :global(.middle) {
    top: var(--air);
  }
  p {
    display: grid;
    align-content: center;
    min-height: 3.2em;
    font-size: 1.45em;
    overflow-wrap: anywhere;
    text-wrap: balance;
    text-shadow: var(--text-edge);
    animation: tell 300ms 2.2s backwards;
  }
  @container (min-aspect-ratio: 5/4) {
    .stage {
      --floor: 1.4em;
      --air: 0.8em;
    }
    p {
      min-height: 2.1em;
      padding-inline: 1.2em;
      font-size: 1.9em;
    }
  }
  @keyframes tell {
    from {
      opacity: 0;
      translate: 0 1em;
    }
  }
</style>
