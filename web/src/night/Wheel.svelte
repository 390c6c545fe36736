<!-- A racer's own puzzle, under a glimpse of how far everyone has got. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Attempt from '../challenges/board/Attempt.svelte';
  import Caption from '../challenges/board/Caption.svelte';
  import { t } from '../i18n/index.svelte';
  import { closeSheets } from '../ui/summons';
  import type { RoadblockView, Shown, State } from '../wire';
  import Car from './Car.svelte';
  import { timing, wayOf, type Driver } from './race';

  interface Props {
    driver: Driver;
    /** As the driver is sent them. */
    state: State;
    roadblock: RoadblockView;
    shown: Shown;
  }

  const { driver, state, roadblock, shown }: Props = $props();

  const client = untrack(() => timing(driver.client, shown.elapsed_ms));
  const kind = $derived(t.challenges.kinds[roadblock.kind]);

  // Every second counts.
  $effect(closeSheets);
</script>

<div class="glimpse" aria-hidden="true">
  {#each roadblock.racers.filter(({ status }) => status !== 'waiting') as racer (racer.player)}
    <span class={{ own: racer.player === driver.racer.player }} style:--way={wayOf(racer)}>
      <Car room={state.room} {racer} />
    </span>
  {/each}
</div>
<Caption title={kind.name} text={kind.task} />
<Attempt {client} prompt={state.prompt} {shown} playing />

<style>
  .glimpse {
    position: relative;
    flex: none;
    height: 2.2em;
    border-bottom: 0.15em dashed #fff8;
    background: repeating-conic-gradient(#fff 0 25%, var(--ink) 0 50%) right / 0.7em 0.7em repeat-y;
  }
  span {
    position: absolute;
    bottom: 0;
    left: calc(var(--way) * (100% - 2.8em));
    width: 2.1em;
    transition: left 300ms;
  }
  .own {
    z-index: 1;
    width: 2.8em;
  }
  @container challenge (aspect-ratio > 1.3) and (height < 420px) {
    .glimpse {
      display: none;
    }
  }
</style>
