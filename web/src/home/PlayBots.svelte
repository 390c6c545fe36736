<!-- One tap deals against the last choice of bots; the button beside it has the other ways to play alone. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { MAX_PLAYERS } from '../box';
  import { t } from '../i18n/index.svelte';
  import Casting from '../opponents/Casting.svelte';
  import Duel from '../opponents/Duel.svelte';
  import { nextOpponent } from '../opponents/standing';
  import { progress } from '../progress/store.svelte';
  import { wordLength } from '../room/length';
  import LengthChoice from '../room/LengthChoice.svelte';
  import { castOf, type Opponents } from '../room/seats';
  import { isNewcomer, lengthAlone, playBots, setLengthAlone, startTutorial } from '../room/solo';
  import { recall, remember } from '../storage';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import { optionsOf } from '../ui/options';
  import Sheet from '../ui/Sheet.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import DailyEntry from './DailyEntry.svelte';

  const usual: Opponents = isNewcomer()
    ? { level: 'easy', count: 2 }
    : { level: 'medium', count: 3 };
  let bots = $state.raw(recall('opponents', usual));
  const { level, count } = $derived(bots);
  const cast = $derived(castOf(bots));
  const rival = $derived(nextOpponent(progress().games));
  let length = $state(lengthAlone());
  let choosing = $state(false);

  function choose(change: Partial<Opponents>): void {
    bots = { ...bots, characters: cast, ...change, count: Math.max(change.count ?? count, 1) };
    remember('opponents', bots);
  }
</script>

<div class="pair">
  <Button tone="blue" onclick={() => playBots(level, count, cast)}>
    <Icon name="robot" /><span>
      {t.home.playBots}
      <small>
        {t.home.opponents({
          count,
          level: cast.length === count ? t.opponents.title : t.lobby.levels[level].label,
        })}
        {#if length !== 'full'}· {wordLength(length)}{/if}
      </small>
    </span>
  </Button>
  <Button
    tone="blue"
    aria-label={t.home.alone}
    title={t.home.alone}
    onclick={() => (choosing = true)}
  >
    <span class="face"><Avatar avatar="robot" character={rival} /></span><Icon name="next" />
  </Button>
</div>

{#if choosing}
  <Sheet title={t.home.alone} onclose={() => (choosing = false)}>
    <Duel character={rival} />
    <LengthChoice
      value={length}
      mode="standard"
      players={count + 1}
      onchange={(chosen) => setLengthAlone((length = chosen))}
    />
    <div class="others">
      <DailyEntry />
      <Button tone="green" size="small" onclick={startTutorial}>
        <Icon name="star" />{t.home.practise}
      </Button>
    </div>
    <h3>{t.home.chooseBots}</h3>
    <Stepper
      label={t.home.botCount}
      value={count}
      min={1}
      max={MAX_PLAYERS - 1}
      onchange={(count) => choose({ count })}
    />
    <Choice
      label={t.home.botLevel}
      options={optionsOf(t.lobby.levels)}
      value={level}
      onchange={(level) => choose({ level })}
    />
    <Casting {bots} most={MAX_PLAYERS - 1} onchange={choose} />
    <Button size="large" onclick={() => playBots(level, count, cast)}>{t.home.deal}</Button>
  </Sheet>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }
  .face {
    width: 2rem;
    margin-inline: -0.4em -0.45em;
  }
  .others {
    display: grid;
    gap: 0.5rem;
  }
  h3 {
    margin: 0.3rem 0 -0.4rem;
  }
</style>
