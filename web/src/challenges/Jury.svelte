<!-- The judges, with a tick on those who have voted. How they voted stays secret. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { lookOf } from '../room/look';
  import Name from '../ui/Name.svelte';
  import type { State } from '../wire';
  import type { TableTask } from './cast';

  let { state, task }: { state: State; task: TableTask } = $props();

  const away = $derived(state.challenge?.away ?? []);
  const seats = $derived([...new Set([...task.judges, ...task.voted, ...away])].sort());
</script>

<ul class="plain" aria-label={t.challenges.jury}>
  {#each seats as seat (seat)}
    {const judge = $derived(state.room.players[seat])}
    {const voted = $derived(task.voted.includes(seat))}
    <li>
      <Avatar {...lookOf(state.room, judge)} out={state.view?.alive[seat] === false} />
      <small><Name name={judge?.name ?? ''} /></small>
      {#if voted}
        <b role="img" aria-label={t.challenges.voted}><Icon name="check" /></b>
      {:else if away.includes(seat)}
        <b class="away" role="img" aria-label={t.challenges.offline}><Icon name="offline" /></b>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 0.25em;
  }
  li {
    position: relative;
    flex: 0 1 5.5em;
    min-width: 0;
  }
  li > :global(svg) {
    width: min(100%, 2.3em);
    margin: auto;
  }
  small {
    display: block;
    font: 400 0.78em var(--font-display);
    text-align: center;
  }
  b {
    position: absolute;
    inset: -0.3em max(0px, 50% - 2.3em) auto auto;
    display: grid;
    padding: 0.1em;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--yellow);
    color: var(--ink);
    font-size: 0.7em;
  }
  .away {
    background: var(--paper);
  }
</style>
