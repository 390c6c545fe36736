<!-- The judges' votes as cards with no names, of which the first `turned` are face up. -->
<script lang="ts">
  import ChallengeBack from '../art/ChallengeBack.svelte';
  import Icon from '../art/Icon.svelte';
  import CardFrame from '../art/parts/CardFrame.svelte';
  import { words } from './words';

  let { ballots, turned }: { ballots: boolean[]; turned: number } = $props();

  const open = $derived(ballots.slice(0, turned));
  const passes = $derived(open.filter(Boolean).length);
</script>

<div class="ballots" aria-hidden="true">
  <div class="cards">
    {#each ballots as passed, index (index)}
      {const vote = $derived(index < turned ? (passed ? 'passed' : 'failed') : 'hidden')}
      <div class="ballot" data-vote={vote} style:rotate="{((index * 5) % 7) - 3}deg">
        {#if vote === 'hidden'}
          <ChallengeBack />
        {:else}
          <CardFrame colour={passed ? 'var(--green)' : 'var(--red)'}>
            <span class="mark"><Icon name={passed ? 'check' : 'close'} /></span>
            <span class="word">{words().vote[vote]}</span>
          </CardFrame>
        {/if}
      </div>
    {/each}
  </div>
  <p><b class="passed">{passes}</b> – <b class="failed">{open.length - passes}</b></p>
</div>

<style>
  .ballots {
    display: grid;
    flex: 1;
    align-content: center;
    gap: 0.3em;
  }
  .cards {
    display: flex;
    justify-content: center;
    gap: 0.3em;
  }
  .ballot {
    flex: 0 1 5.6em;
  }
  .ballot:not([data-vote='hidden']) {
    animation: turn 220ms ease-out;
  }
  .mark {
    display: flex;
    justify-content: center;
    margin: 20cqw 0 6cqw;
    font-size: 58cqw;
  }
  .mark :global(svg) {
    stroke-width: 4;
  }
  .word {
    display: block;
    font-size: 20cqw;
  }
  p {
    font: 400 3em/1.1 var(--font-display);
    text-align: center;
  }
  p,
  b {
    font-weight: 400;
    text-shadow: var(--text-edge);
  }
  .passed {
    color: var(--green);
  }
  .failed {
    color: var(--red);
  }
  @keyframes turn {
    from {
      transform: perspective(30em) rotateY(90deg) scale(1.4);
    }
  }
</style>
