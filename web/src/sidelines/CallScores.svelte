<!-- How the calls went, once the game is over. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import { sidelines } from '../i18n/sidelines';
  import { lookOf } from '../room/look';
  import Name from '../ui/Name.svelte';
  import type { State } from '../wire';

  const { state }: { state: State } = $props();

  const say = $derived(sidelines().calls);
  const scores = $derived(
    [...(state.room.call_scores ?? [])].sort((a, b) => b.points - a.points || a.seat - b.seat),
  );
</script>

{#if scores.length > 0}
  <section class="paper" data-call-scores>
    <h3>{say.scores}</h3>
    <ol class="plain">
      {#each scores as { seat, points, right, made } (seat)}
        {const player = $derived(state.room.players[seat])}
        <li class={{ best: points > 0 && points === scores[0]?.points }}>
          <span class="face">
            <Avatar {...lookOf(state.room, player)} />
          </span>
          <span class="who">
            <Name name={player?.name ?? ''} />
            <small>{say.record({ right, made })}</small>
          </span>
          <b aria-hidden="true">{points}</b>
          <span class="sr-only">{say.worth({ points })}</span>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  section {
    padding: 0.5em 0.7em;
  }
  h3 {
    font-size: 1.1em;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
    gap: 0.2em 0.5em;
    margin-top: 0.3em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.1em 0.4em 0.1em 0.2em;
    border-radius: 0.6em;
  }
  .best {
    background: var(--yellow);
  }
  .face {
    flex: none;
    width: 1.7em;
  }
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.85em;
    font-weight: 700;
    line-height: 1.1;
    text-align: left;
  }
  small {
    font-weight: 400;
  }
  b {
    font: 400 1.3em/1 var(--font-display);
  }
</style>
