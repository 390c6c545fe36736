<!-- The most stoned player's forfeit, written out as a ticket. It is sized in em. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Prank } from '../wire';
  import { called, type Actor } from './actor';
  import Face from './Face.svelte';
  import { words } from './words';

  const { actor, prank, children }: { actor: Actor; prank: Prank; children?: Snippet } = $props();
  const say = $derived(words().forfeit);
</script>

<section data-forfeit={prank}>
  <span class="face"><Face {actor} out /></span>
  <h3>{say.title({ who: called(actor) })}</h3>
  <p>{say.pranks[prank]}</p>
  {@render children?.()}
</section>

<style>
  section {
    --focus: var(--purple);
    display: grid;
    grid-template: 'face title off' auto 'face text text' auto / auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.35em 0.5em 0.45em;
    border: 0.16em dashed var(--ink);
    border-radius: 0.7em;
    background: #ffd9e6;
    box-shadow: 0 0 0 0.16em #ffd9e6;
    color: var(--ink);
    text-align: left;
  }
  .face {
    grid-area: face;
    display: var(--face-shown, block);
    width: 3.2em;
    margin-right: 0.6em;
    rotate: -10deg;
  }
  h3 {
    grid-area: title;
    color: #a3124f;
    font-size: 1.1em;
    overflow-wrap: anywhere;
  }
  p {
    grid-area: text;
    font-weight: 700;
    line-height: 1.15;
  }
</style>
