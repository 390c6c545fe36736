<!-- A challenge that people judge: the card, what only this viewer may read, and their buttons. -->
<script lang="ts">
  import { listed, t } from '../i18n/index.svelte';
  import { takeFocusSoon } from '../ui/focus';
  import { shorten } from '../ui/names';
  import type { Cast, ChallengeClient, TableTask } from './cast';
  import Easel from './drawing/Easel.svelte';
  import Fit from './Fit.svelte';
  import Jury from './Jury.svelte';
  import Note from './Note.svelte';
  import PurpleCard from './PurpleCard.svelte';
  import Stakes from './Stakes.svelte';
  import TableActions from './TableActions.svelte';

  let { client, cast, task }: { client: ChallengeClient; cast: Cast; task: TableTask } = $props();

  const stage = $derived(cast.challenge.stage);
  const begun = $derived(stage !== 'ready' && stage !== 'countdown');
  const veiled = $derived(cast.challenge.veiled_text);
  // The verdict needs their room.
  const card = $derived(stage === 'result' ? { ...task, twists: undefined } : task);
  const handicap = $derived(stage === 'ready' ? undefined : task.handicap);
  const involved = $derived(cast.role !== 'watcher');
  const nameAt = (seat: number): string => cast.state.room.players[seat]?.name ?? '';
  const partners = $derived(task.partners.map(nameAt));
  const author = $derived(cast.state.room.players.find(({ id }) => id === cast.challenge.author));
  const away = $derived(cast.challenge.away.map((seat) => shorten(nameAt(seat))));
  // The room passes nobody unseen whose seat a bot is playing.
  const silencePasses = $derived(
    task.reminded &&
      task.voted.length === 0 &&
      !cast.state.room.players[cast.challenge.seat]?.autopilot,
  );
  let box: HTMLElement;

  // Each stage takes away the button that had the focus, so it goes back to the card.
  $effect(() => {
    const article = box.querySelector('article');
    if (involved && stage && article) return takeFocusSoon(article);
  });
</script>

<div class="table" bind:this={box}>
  <Fit most={1.45}>
    <PurpleCard
      {card}
      {partners}
      {veiled}
      hiding={veiled && !begun}
      author={author?.name}
      brief={handicap !== undefined}
    />
    {#if task.secret}<Note label={t.challenges.secret} text={task.secret} {partners} />{/if}
    {#if task.answer}<Note label={t.challenges.answer} text={task.answer} {partners} />{/if}
  </Fit>
  {#if handicap}<Easel {client} {cast} {handicap} />{/if}
  {#if stage !== 'result'}
    <div class="side">
      {#if stage === 'voting' || !involved}<Jury state={cast.state} {task} />{/if}
      <Stakes {cast} />
      {#if stage === 'ready' && task.partners.some((seat) => seat === cast.state.seat)}
        <p>{t.challenges.youPartner}</p>
      {/if}
      {#if away.length > 0 || silencePasses}
        <p role="alert">
          {#if away.length > 0}{t.challenges.waitingFor({ names: listed(away) })}{/if}
          {#if silencePasses}{t.challenges.silencePasses}{/if}
        </p>
      {/if}
      {#if involved || cast.challenge.can_swap}<TableActions {client} {cast} {task} />{/if}
    </div>
  {/if}
</div>

<style>
  .table,
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  .table {
    flex: 1 1 0;
    min-height: 0;
  }
  p {
    color: var(--blue);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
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
</style>
