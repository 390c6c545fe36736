<!-- One person, large, with what is said of them beneath. Without one, the cup alone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Trophy from '../../art/Trophy.svelte';
  import type { Actor } from '../actor';
  import Face from '../Face.svelte';

  interface Props {
    actor: Actor | undefined;
    out?: boolean;
    cup?: boolean;
    children: Snippet;
  }

  const { actor, out, cup, children }: Props = $props();
</script>

<div class="spotlight">
  <div class="figure">
    {#if actor}
      <span class="face"><Face {actor} {out} /></span>
      {#if cup}<span class="cup"><Trophy /></span>{/if}
    {:else}
      <Trophy />
    {/if}
  </div>
  <div class="words">{@render children()}</div>
</div>

<style>
  .spotlight {
    display: flex;
    flex-direction: var(--flow, column);
    align-items: center;
    justify-content: center;
    gap: 1.2em 2em;
    min-width: 0;
  }
  .figure {
    position: relative;
    flex: none;
    width: var(--figure, 12em);
    animation: enter 450ms var(--spring);
  }
  .face {
    display: block;
    border-radius: 50%;
    box-shadow:
      0 0 0 0.3em var(--paper),
      0 0 0 0.5em var(--ink);
  }
  .cup {
    position: absolute;
    right: -22%;
    bottom: -6%;
    width: 58%;
    rotate: 10deg;
    animation: enter 500ms 250ms var(--spring) backwards;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    min-width: 0;
    max-width: 100%;
    overflow-wrap: anywhere;
  }
  .words > :global(*) {
    text-shadow: var(--text-edge);
  }
  @keyframes enter {
    from {
      scale: 0;
      rotate: -50deg;
    }
  }
</style>
