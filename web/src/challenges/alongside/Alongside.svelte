<!-- Someone else's puzzle, tried for glory on a board of one's own. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import { sidelines } from '../../i18n/sidelines';
  import Button from '../../ui/Button.svelte';
  import { shorten } from '../../ui/names';
  import { toast } from '../../ui/toasts.svelte';
  import type { Shown } from '../../wire';
  import Attempt from '../board/Attempt.svelte';
  import Caption from '../board/Caption.svelte';
  import Solved from '../board/Solved.svelte';
  import { sendingBy, type Cast, type ChallengeClient, type ScreenTask } from '../cast';
  import { gloryOf } from '../status';
  import { outcomeOf } from './outcome';

  interface Props {
    client: ChallengeClient;
    cast: Cast;
    task: ScreenTask;
    /** Whether this has a board on screen, which takes the place of the player's. */
    onboard: (showing: boolean) => void;
  }

  const { client, cast, task, onboard }: Props = $props();

  const say = $derived(sidelines().alongside);
  const words = $derived(t.challenges.kinds[task.kind]);
  const yours = $derived(cast.challenge.glory?.yours);
  const isBriefing = $derived(Boolean(task.example));
  let joined = $state(false);
  let given = $derived((void isBriefing, 0));

  // The last one stays, for whoever is still at it when the player is done. A restart takes it back.
  let lastShown: Shown | null = null;
  const shown = $derived(
    (lastShown = task.shown ? { ...task.shown, entries: [] } : task.solution ? lastShown : null),
  );
  const outcome = $derived(joined || yours ? outcomeOf(cast.challenge, shown !== null) : null);
  const solving = $derived(joined && shown !== null && outcome === null);

  const own = sendingBy(
    () => client,
    (message) => {
      if (message.type !== 'answer') return;
      given = message.step + 1;
      client.send({ ...message, type: 'answer_alongside' });
    },
  );

  $effect(() => {
    onboard(solving || outcome !== null);
    return () => onboard(false);
  });

  // Whoever was still at it may have had no time to read how it ended.
  let lastWord: string | undefined;
  $effect(() => {
    if (task.solution && solving) lastWord = say.cutShort;
    else if (lastWord && outcome) lastWord = say[outcome];
  });
  onDestroy(() => lastWord && toast(lastWord));
</script>

{#if outcome && task.solution}
  <p class={['outcome', outcome]} role="status" data-alongside={outcome}>{say[outcome]}</p>
  <Solved solution={{ ...task.solution, entries: [], mistake: false, ...yours }} />
  <p>{gloryOf(cast)}</p>
{:else if solving && shown}
  <Caption title={words.name} text={words.task} />
  <Attempt client={own} prompt={cast.state.prompt} {shown} playing silent />
  <p role="status">
    {given >= shown.steps && !task.solution ? say.given({ player: shorten(cast.name) }) : ''}
  </p>
{:else if !task.solution}
  <Button
    tone={joined ? 'ghost' : 'blue'}
    size="small"
    guard
    data-do="alongside"
    aria-pressed={joined}
    onclick={() => (joined = !joined)}
  >
    <Icon name={joined ? 'check' : 'star'} />{joined ? say.joined : say.join}
  </Button>
{/if}

<style>
  p {
    min-height: 1.2em;
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
  }
  .outcome {
    color: var(--yellow);
    font: 400 1.5em/1.05 var(--font-display);
    text-shadow: var(--text-edge);
  }
  .passed {
    color: var(--green);
  }
</style>
