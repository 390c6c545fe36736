<!-- A challenge on a shared phone, with the hand-overs that its secret and its answer call for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import Challenge from '../challenges/Challenge.svelte';
  import { listed, t } from '../i18n/index.svelte';
  import type { TableModel } from '../table/model.svelte';
  import { nameAt } from '../table/wording';
  import SharedMeddle from '../sidelines/SharedMeddle.svelte';
  import Button from '../ui/Button.svelte';
  import { closeSheets } from '../ui/summons';
  import type { ChallengeView } from '../wire';
  import { handOverGuard } from './guard';
  import IAm from './IAm.svelte';
  import { partnersOf, readerOf } from './judging';
  import { Jury } from './jury.svelte';
  import type { SharedPhone } from './phone.svelte';

  interface Props {
    phone: SharedPhone;
    table: TableModel;
    challenge: ChallengeView;
  }

  const { phone, table, challenge }: Props = $props();

  const jury = untrack(() => new Jury(phone, () => challenge));
  const { step } = $derived(jury);
  const say = $derived(t.passing.challenge);
  const player = $derived(nameAt(table.cast, challenge.seat));
  const playerIsHere = $derived(phone.here.includes(challenge.seat));
  const underWay = $derived(challenge.stage !== 'voting' && challenge.stage !== 'result');
  const readsSecret = $derived(step.type === 'read' && step.part === 'secret');
  const mayRecall = $derived(
    jury.hasSecret &&
      challenge.stage !== 'result' &&
      (step.type === 'open' || step.part === 'answer'),
  );
  const readers = $derived(partnersOf(challenge, phone.here).map((seat) => table.name(seat)));
  const line = $derived.by(() => {
    if (challenge.task.type === 'screen')
      return playerIsHere && !begun ? say.onScreen({ player }) : '';
    if (challenge.task.handicap && playerIsHere && !begun) return say.toDraw({ player });
    const [reader, second] = readers;
    if (step.type === 'pass') {
      if (step.part === 'secret') return say.toPlayer({ player });
      if (!reader) return say.toJudge({ player });
      return second
        ? say.toPartners({ readers: listed(readers), player })
        : say.toPartner({ reader, player });
    }
    if (challenge.stage === 'voting' && !readsSecret && jury.judges.length > 1)
      return say.oneVerdict;
    if (step.type !== 'read' || readsSecret || !underWay) return '';
    return reader ? say.readPart({ player }) : say.readAloud({ player });
  });
  const begun = $derived(playerIsHere && challenge.stage !== 'ready');
  const meddlers = $derived(
    phone.device.clients.filter(({ state }) => state?.challenge?.can_meddle),
  );
  const stepKey = $derived(`${table.prompt} ${step.type} ${step.seat}`);
  const spokenTo = $derived(phone.device.at(readerOf(challenge, step, phone.here) ?? -1));

  $effect.pre(() => phone.device.speakTo(spokenTo));
  // A challenge can start by itself, and then every second counts.
  $effect(() => {
    if (begun) closeSheets();
  });
</script>

<div class="shared">
  <Challenge client={jury} aloud={playerIsHere || table.state.room.one_phone} />
  <p aria-live="polite">{line}</p>
  {#key stepKey}
    {#if step.type === 'pass'}
      <div class="take"><IAm {phone} {table} seat={step.seat} big /></div>
    {/if}
    {#if step.type === 'read' || mayRecall}
      <div class="row">
        {#if mayRecall}
          <Button
            tone="ghost"
            size="small"
            wide
            onclick={() => jury.recallSecret()}
            {@attach handOverGuard}
          >
            <Icon name="eye" />{say.secretAgain}
          </Button>
        {/if}
        {#if step.type === 'read'}
          <Button
            tone={readsSecret ? 'yellow' : 'ghost'}
            size={readsSecret ? 'large' : 'small'}
            wide
            data-do="cover"
            onclick={() => jury.putAway()}
            {@attach handOverGuard}
          >
            <Icon name="lock" />{readsSecret ? say.gotIt : say.hideAnswer}
          </Button>
        {/if}
      </div>
    {/if}
    {#if meddlers.length > 0 && !readsSecret}
      <div class="row"><SharedMeddle people={meddlers} prompt={table.prompt} /></div>
    {/if}
  {/key}
</div>

<style>
  .shared {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  p {
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
  p:not(:empty),
  .take,
  .row {
    flex: none;
    align-self: center;
    width: min(100%, 30rem);
    margin-top: 0.35rem;
  }
  .take {
    display: flex;
    height: 3.8rem;
  }
  .row {
    flex-wrap: nowrap;
    margin-bottom: 0.2rem;
  }
</style>
