<!-- The buttons of a table challenge, for its player and its judges. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { playSound } from '../sound';
  import Action from './Action.svelte';
  import type { Cast, ChallengeClient, TableTask } from './cast';
  import Swap from './Swap.svelte';

  let { client, cast, task }: { client: ChallengeClient; cast: Cast; task: TableTask } = $props();

  /** Whoever has a finger on its way to a button needs this long to see that the card is new. */
  const NOTICE_MS = 1_500;
  const VOTES = [
    { passed: false, name: 'vote-failed', tone: 'red', icon: 'close', label: 'voteFail' },
    { passed: true, name: 'vote-passed', tone: 'green', icon: 'check', label: 'votePass' },
  ] as const;

  const { stage, can_swap, can_meddle, swapped_by, your_vote } = $derived(cast.challenge);
  const prompt = $derived(cast.state.prompt);
  const guard = $derived(swapped_by === null || NOTICE_MS);
  const judging = $derived(cast.role === 'judge');
  const reminded = $derived(judging && task.reminded && your_vote === null);

  $effect(() => {
    if (reminded) playSound('turn');
  });
</script>

<div class={{ reminded, voting: stage === 'voting' }}>
  {#if stage === 'ready' && cast.role !== 'watcher'}
    <Action
      data-do="start-challenge"
      {guard}
      onclick={() => client.send({ type: 'start_challenge', prompt })}
    >
      {t.challenges.start}
    </Action>
  {:else if stage === 'running' && judging}
    <Action
      tone="paper"
      data-do="end-challenge"
      onclick={() => client.send({ type: 'end_challenge', prompt })}
    >
      <Icon name="flag" />{t.challenges.endEarly}
    </Action>
  {:else if stage === 'voting' && judging}
    {#each VOTES as { passed, name, tone, icon, label } (name)}
      <Action
        tone={your_vote === !passed ? 'ghost' : tone}
        data-do={name}
        aria-pressed={your_vote === passed}
        onclick={() => client.send({ type: 'vote', prompt, passed })}
      >
        <Icon name={icon} />{t.challenges[label]}
      </Action>
    {/each}
  {/if}
  {#if can_swap || can_meddle}<Swap {client} {prompt} {guard} theirs={can_meddle} />{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    /* Room for a button at every stage, so that the text keeps its size while it is being read. */
    min-height: 3.2em;
  }
  div :global([aria-pressed='true']) {
    box-shadow: 0 0 0 0.12em #fff;
  }
  /* Both votes keep to one row in any language, since the card needs the height. */
  @container challenge (aspect-ratio <= 1.3) {
    .voting :global(div > button) {
      gap: 0.2em;
      padding-inline: 0.3em;
      font-size: 1.2em;
    }
  }
  .reminded {
    animation: nudge 0.25s 6 alternate;
  }
  @keyframes nudge {
    to {
      rotate: 2deg;
    }
  }
</style>
