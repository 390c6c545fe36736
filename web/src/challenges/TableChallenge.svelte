<!-- A challenge that people judge: the card, what only this viewer may read, and their buttons. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { playSound } from '../sound';
  import { takeFocusSoon } from '../ui/focus';
  import Action from './Action.svelte';
  import type { Cast, ChallengeClient, TableTask } from './cast';
  import Fit from './Fit.svelte';
  import Jury from './Jury.svelte';
  import Note from './Note.svelte';
  import PurpleCard from './PurpleCard.svelte';

  let { client, cast, task }: { client: ChallengeClient; cast: Cast; task: TableTask } = $props();

  const stage = $derived(cast.challenge.stage);
  const prompt = $derived(cast.state.prompt);
  const involved = $derived(cast.role !== 'watcher');
  const partners = $derived(task.partners.map((seat) => cast.state.room.players[seat]?.name ?? ''));
  const voting = $derived(
    stage === 'voting' &&
      cast.role === 'judge' &&
      !task.voted.some((seat) => seat === cast.state.seat),
  );
  const reminded = $derived(voting && task.reminded);
  let box: HTMLElement;

  // Each stage takes away the button that had the focus, so it goes back to the card.
  $effect(() => {
    const article = box.querySelector('article');
    if (involved && stage && article) return takeFocusSoon(article);
  });
  $effect(() => {
    if (reminded) playSound('turn');
  });

  const vote = (passed: boolean): void => client.send({ type: 'vote', prompt, passed });
</script>

<div class="table" bind:this={box}>
  <Fit most={1.45}>
    <PurpleCard card={task} {partners} />
    {#if task.secret}<Note label={t.challenges.secret} text={task.secret} {partners} />{/if}
    {#if task.answer}<Note label={t.challenges.answer} text={task.answer} {partners} />{/if}
  </Fit>
  {#if stage !== 'result'}
    <div class="side">
      {#if stage === 'voting' || !involved}<Jury state={cast.state} {task} />{/if}
      {#if stage === 'ready' && task.partners.some((seat) => seat === cast.state.seat)}
        <p>{t.challenges.youPartner}</p>
      {/if}
      <div class={['actions', { involved, reminded }]}>
        {#if stage === 'ready' && involved}
          <Action
            data-do="start-challenge"
            onclick={() => client.send({ type: 'start_challenge', prompt })}
          >
            {t.challenges.start}
          </Action>
        {:else if stage === 'running' && cast.role === 'judge'}
          <Action
            tone="paper"
            data-do="end-challenge"
            onclick={() => client.send({ type: 'end_challenge', prompt })}
          >
            <Icon name="flag" />{t.challenges.endEarly}
          </Action>
        {:else if voting}
          <Action tone="red" data-do="vote-failed" onclick={() => vote(false)}>
            <Icon name="close" />{t.challenges.voteFail}
          </Action>
          <Action tone="green" data-do="vote-passed" onclick={() => vote(true)}>
            <Icon name="check" />{t.challenges.votePass}
          </Action>
        {/if}
      </div>
    </div>
  {/if}
</div>

<style>
  .table,
  .side,
  .actions {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  .table {
    flex: 1 1 0;
    min-height: 0;
  }
  .actions {
    flex-flow: row wrap;
  }
  /* Room for a button at every stage, so that the text keeps its size while it is being read. */
  .involved {
    min-height: 3.2em;
  }
  p {
    color: var(--blue);
    font-weight: 700;
    text-align: center;
  }
  .reminded {
    animation: nudge 0.25s 6 alternate;
  }
  @container challenge (aspect-ratio > 1.3) {
    .table {
      flex-direction: row;
      gap: 0.8em;
    }
    .side {
      justify-content: center;
      width: 26%;
    }
    .side :global(ul) {
      flex-wrap: wrap;
    }
    .side :global(li) {
      flex: 1 1 2.5em;
      max-width: 6em;
    }
  }
  @keyframes nudge {
    to {
      rotate: 2deg;
    }
  }
</style>
