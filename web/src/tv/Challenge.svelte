<!-- A challenge for the whole room: who takes it, its family's picture, the task, and the votes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cast } from '../challenges/cast';
  import Clock from '../challenges/Clock.svelte';
  import Level from '../challenges/Level.svelte';
  import ScreenChallenge from '../challenges/ScreenChallenge.svelte';
  import { detailOf, statusOf } from '../challenges/status';
  import TableChallenge from '../challenges/TableChallenge.svelte';
  import Verdict from '../challenges/Verdict.svelte';
  import { t } from '../i18n/index.svelte';
  import { playSound } from '../sound';
  import { instruction } from '../table/instruction';
  import type { TableModel } from '../table/model.svelte';
  import Portrait from '../table/Portrait.svelte';
  import { shorten } from '../ui/names';
  import Ballots from './Ballots.svelte';
  import Poster from './Poster.svelte';
  import { ballotsOf, count } from './votes';
  import { words } from './words';

  let { table, cast }: { table: TableModel; cast: Cast } = $props();

  const id = $props.id();
  const { client } = $derived(table);
  const { seat, stage, task, level, passed } = $derived(cast.challenge);
  const ballots = $derived(task.type === 'table' && task.tally ? ballotsOf(task.tally) : []);
  // A drawing takes the poster's room while it is made and judged.
  const hasPoster = $derived(
    task.type === 'table' && !(task.handicap && ['running', 'voting'].includes(stage)),
  );
  /** How many votes are face up. One more is the verdict. */
  let turned = $state(Infinity);
  const decided = $derived(stage === 'result' && turned > ballots.length);
  const status = $derived.by(() => {
    if (cast.state.room.paused) return instruction(table);
    return stage === 'result' && !decided ? words().counting : statusOf(cast);
  });

  // A screen that has just connected shows the result as it stands.
  $effect.pre(() => {
    turned = Infinity;
    if (stage !== 'result') return;
    return untrack(() => {
      if (cast.state.log || ballots.length === 0) return;
      turned = 0;
      return count(ballots.length, cast.state.room.options.pace, (step) => {
        turned = step;
        if (step <= ballots.length) playSound('play');
      });
    });
  });
  $effect(() => {
    if (stage === 'running') untrack(() => playSound('turn'));
    if (decided) untrack(() => playSound(passed ? 'mirror' : 'stop'));
  });
</script>

<div class="box" data-challenge-box>
  <section aria-labelledby={id} data-challenge={task.type} data-stage={stage}>
    {#if hasPoster}<Poster challenge={cast.challenge} trace={client.trace} />{/if}
    <div class={['act', { puzzle: task.type === 'screen' }]}>
      <header>
        <span><Portrait {table} {seat} /></span>
        <h2 {id}>{t.challenges.theirs({ name: shorten(cast.name) })}</h2>
        <Level level={level + Number(decided && passed)} />
      </header>
      <div class="line">
        <Clock {cast} since={client.receivedAt} />
        <p role="status">{status}</p>
      </div>
      {#if ballots.length > 0}
        <Ballots {ballots} {turned} />
      {:else}
        {#key table.prompt}
          {#if task.type === 'table'}
            <TableChallenge {client} {cast} {task} />
          {:else}
            <div class="screen"><ScreenChallenge {client} {cast} {task} /></div>
          {/if}
        {/key}
      {/if}
      {#if stage === 'result'}
        <div class="verdict">
          {#if decided}<Verdict passed={passed === true} detail={detailOf(cast)} />{/if}
        </div>
      {/if}
    </div>
  </section>
</div>

<style>
  .box {
    grid-area: main;
    display: grid;
    font-size: var(--em);
  }
  section {
    --text-soft: var(--purple-light);
    display: flex;
    gap: 1.2em;
    min-height: 0;
    padding: 0 2em 0.8em;
  }
  .act {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    container: challenge / size;
    font-size: 1.1em;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  span {
    flex: none;
    width: 3em;
    rotate: -6deg;
  }
  h2 {
    flex: 1;
    min-width: 0;
    font-size: 1.6em;
    line-height: 1;
    overflow-wrap: anywhere;
    text-shadow: var(--text-edge);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 2.4em;
  }
  p {
    min-width: 0;
    margin: auto;
    font: 400 1.1em/1.1 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .act :global([role='alert']) {
    font-size: 0.75em;
  }
  .verdict {
    min-height: 4em;
    font-size: 1.1em;
  }
  .verdict > :global(div) {
    flex-wrap: nowrap;
  }
  .screen {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
  }
  @media (orientation: landscape) {
    /* A puzzle has the screen's whole height, and all else stands beside it. */
    .puzzle {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / 11em minmax(0, 1fr);
      gap: 0.6em 1em;
    }
    .puzzle .screen {
      grid-area: 1 / 2 / -1;
      container: challenge / size;
    }
    .puzzle :is(header, .line, .verdict > :global(div)) {
      flex-direction: column;
      text-align: center;
    }
    .puzzle .line {
      align-items: stretch;
    }
    .puzzle .verdict {
      font-size: 0.9em;
    }
    /* The 3-2-1 goes over the poster, and leaves the card to be read. */
    .line > :global([aria-hidden]) {
      inset: 0 100% 0 -14.4em;
      place-items: center;
    }
  }
  @media (orientation: portrait) {
    section {
      flex-direction: column;
    }
  }
</style>
