<script lang="ts">
  import { takeFocus } from '../../ui/focus';
  import Keys from '../board/Keys.svelte';
  import type { KindProps } from '../board/play';
  import Fit from '../Fit.svelte';
  import { boardWords } from './words';

  let { scene, play }: KindProps<'munchies'> = $props();

  const words = $derived(boardWords());
  const isAsked = $derived(play.give !== undefined);
</script>

{#if play.frame !== null}
  <Fit most={1.6}>
    <p class="paper" tabindex="-1">
      <strong>{words.ordered}</strong>
      {#each scene.snacks as snack (snack)}
        <b>{words.snacks[snack]}<span class="sr-only">, </span></b><wbr />
      {/each}
    </p>
  </Fit>
{:else}
  <!-- The focus moves here, so that a screen reader says that the order has gone. -->
  <p class="question" tabindex="-1" {@attach isAsked && takeFocus}>{words.notOrdered}</p>
  <Keys {play} count={scene.snacks.length} columns={2} aspect={2.7}>
    {#snippet face(place)}{words.snacks[scene.snacks[place] ?? 0]}{/snippet}
  </Keys>
{/if}

<style>
  .paper {
    padding: 0.5em;
    text-align: center;
  }
  strong {
    display: block;
    margin-bottom: 0.3em;
    padding-bottom: 0.2em;
    border-bottom: 2px dashed;
    font: 400 1.15em/1.2 var(--font-display);
  }
  b {
    display: inline-block;
    position: relative;
    margin: 0.15em;
    padding: 0.05em 0.35em;
    border-radius: 0.3em;
    background: var(--yellow);
    rotate: -2deg;
  }
  b:nth-of-type(even) {
    rotate: 2deg;
  }
  .question {
    margin-top: 1em;
    color: var(--yellow);
    font: 400 1.5em/1.1 var(--font-display);
    text-wrap: balance;
    text-align: center;
  }
  @container board (aspect-ratio > 1.5) {
    .question {
      width: 30%;
      margin: 0;
      font-size: 1.2em;
    }
  }
</style>
