<!-- A challenge that the server judges: the instruction and example, the attempt, the answer. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { LAST_LEVEL } from '../limits';
  import { takeFocusSoon } from '../ui/focus';
  import Action from './Action.svelte';
  import Attempt from './board/Attempt.svelte';
  import Board from './board/Board.svelte';
  import Example from './board/Example.svelte';
  import type { Cast, ChallengeClient, ScreenTask } from './cast';
  import Swap from './Swap.svelte';

  let { client, cast, task }: { client: ChallengeClient; cast: Cast; task: ScreenTask } = $props();

  const words = $derived(t.challenges.kinds[task.kind]);
  const prompt = $derived(cast.state.prompt);
  const playing = $derived(cast.role === 'player');
  const last = $derived(cast.challenge.level >= LAST_LEVEL);
</script>

{#if task.example}
  <div class="ready">
    <div class="brief" tabindex="-1" {@attach playing && takeFocusSoon}>
      {#if last}
        <p class="aside">{t.challenges.lastLevel}</p>
      {:else if task.stand_in}
        <p class="aside">{t.challenges.screenReason[task.stand_in]}</p>
      {/if}
      <h3>{words.name}</h3>
      <p>{words.how}</p>
      {#if playing}<p class="keys">{t.challenges.keyboard} {words.keys}</p>{/if}
    </div>
    <div class="example"><Example puzzle={task.example} /></div>
    {#if playing}
      <div class="action">
        <Action
          tone="green"
          data-do="start-challenge"
          onclick={() => client.send({ type: 'start_challenge', prompt })}
        >
          {t.challenges.ready}
        </Action>
        {#if cast.challenge.can_swap}<Swap {client} {prompt} />{/if}
      </div>
    {/if}
  </div>
{:else if task.shown}
  <p class="task">
    <b>{task.shown.round > 0 ? t.challenges.another : words.name}</b>
    {words.task}
  </p>
  {#key `${prompt} ${task.shown.round}`}
    <Attempt {client} {prompt} {playing} shown={task.shown} />
  {/key}
{:else if task.solution}
  {const { scene, answer, entries, mistake } = $derived(task.solution)}
  <p class="task"><b>{t.challenges.rightAnswer}</b></p>
  <Board
    {scene}
    play={{
      entries,
      answer,
      steps: answer.length,
      slip: mistake ? entries.length - 1 : undefined,
      frame: null,
      frameMs: 0,
      startedAt: 0,
    }}
  />
{/if}

<style>
  .ready {
    display: grid;
    flex: 1 1 0;
    grid-template: 'brief' auto 'example' minmax(0, 1fr) 'action' auto / 100%;
    gap: 0.5em 0.9em;
    min-height: 0;
  }
  .brief {
    display: grid;
    grid-area: brief;
    align-content: center;
    gap: 0.25em;
    line-height: 1.22;
    text-align: center;
  }
  .example {
    display: flex;
    grid-area: example;
  }
  .action {
    display: flex;
    grid-area: action;
    gap: 0.5em;
  }
  h3 {
    color: var(--yellow);
    font-size: 1.7em;
    text-shadow: var(--text-edge);
  }
  .aside,
  .keys {
    color: var(--text-soft);
    font-size: 0.8em;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
  .task {
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
  }
  b {
    margin-right: 0.3em;
    color: var(--yellow);
    font: 400 1.15em/1 var(--font-display);
  }
  @container challenge (aspect-ratio > 1.3) {
    .ready {
      grid-template: 'brief example' minmax(0, 1fr) 'action example' auto / 1fr 1fr;
    }
  }
</style>
