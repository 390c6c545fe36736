<!-- The challenge under way, for whoever is looking. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Avatar from '../art/Avatar.svelte';
  import { t, withTexts } from '../i18n/index.svelte';
  import { lookOf } from '../room/look';
  import { playSound } from '../sound';
  import Lazy from '../ui/Lazy.svelte';
  import { shorten } from '../ui/names';
  import Arena from './Arena.svelte';
  import { castOf, mayTryAlongside, type ChallengeClient } from './cast';
  import Clock from './Clock.svelte';
  import Level from './Level.svelte';
  import ScreenChallenge from './ScreenChallenge.svelte';
  import { detailOf, statusOf } from './status';
  import TableChallenge from './TableChallenge.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    client: ChallengeClient;
    /** Makes the sounds for the whole table, whoever is looking. */
    aloud?: boolean;
  }

  let { client, aloud = false }: Props = $props();

  const id = $props.id();
  const cast = $derived(
    client.state?.challenge && castOf(client.state, client.state.challenge, aloud),
  );
  const stage = $derived(cast?.challenge.stage);

  let hasOwnBoard = $state(false);

  $effect(() => {
    if (stage === 'running') sound('turn');
    // A TV gives the verdict in its own time.
    if (stage !== 'result' || untrack(() => cast?.state.room.tv)) return;
    sound(untrack(() => cast?.challenge.passed) ? 'mirror' : 'stop');
  });

  function sound(name: Parameters<typeof playSound>[0]): void {
    untrack(() => cast?.audible && playSound(name));
  }
</script>

{#if cast}
  {const { seat, task, level, passed } = $derived(cast.challenge)}
  {const player = $derived(cast.state.room.players[seat])}
  <Arena aria-labelledby={id} data-challenge={task.type} data-stage={stage}>
    <header>
      <span class="avatar">
        <Avatar {...lookOf(cast.state.room, player)} out={passed === false} />
      </span>
      <h2 {id}>
        {cast.role === 'player'
          ? t.challenges.yours
          : t.challenges.theirs({ name: shorten(cast.name) })}
      </h2>
      <Level level={level + Number(passed === true)} />
    </header>
    <div class="line">
      <Clock {cast} since={client.receivedAt} />
      <p role="status">{statusOf(cast)}</p>
    </div>
    <!-- A swapped task comes in afresh, with its buttons guarded again. -->
    {#key cast.state.prompt}
      {#if task.type === 'table'}
        <TableChallenge {client} {cast} {task} />
      {:else}
        {#if !hasOwnBoard}<ScreenChallenge {client} {cast} {task} />{/if}
        {#if mayTryAlongside(cast)}
          <Lazy inline load={() => withTexts(import('./alongside/Alongside.svelte'), 'sidelines')}>
            {#snippet children(Alongside)}
              <Alongside {client} {cast} {task} onboard={(shows) => (hasOwnBoard = shows)} />
            {/snippet}
          </Lazy>
        {/if}
      {/if}
    {/key}
    {#if stage === 'result' && !hasOwnBoard}<Verdict
        passed={passed === true}
        detail={detailOf(cast)}
      />{/if}
  </Arena>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
  }
  .avatar {
    flex: none;
    width: 2.5em;
    rotate: -6deg;
  }
  h2 {
    flex: 1;
    min-width: 0;
    font-size: 1.3em;
    line-height: 0.96;
    overflow-wrap: anywhere;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 2.4em;
  }
  p {
    flex: 0 1 auto;
    min-width: 0;
    margin: auto;
    font-weight: 700;
    line-height: 1.15;
    text-wrap: balance;
    text-align: center;
  }
  /* A phone on its side has no height to spare, so the two top rows share one. */
  @container challenge (aspect-ratio > 1.3) and (height < 420px) {
    header {
      width: 46%;
    }
    .line {
      align-self: end;
      width: 51%;
      height: 2.5em;
      margin-top: -2.8em;
    }
  }
</style>
