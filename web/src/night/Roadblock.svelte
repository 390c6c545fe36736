<!-- Posto di blocco! Everyone takes the same test at once, and on a shared phone in turns. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Action from '../challenges/Action.svelte';
  import Arena from '../challenges/Arena.svelte';
  import Caption from '../challenges/board/Caption.svelte';
  import Solved from '../challenges/board/Solved.svelte';
  import Briefing from '../challenges/Briefing.svelte';
  import Fuse from '../challenges/Fuse.svelte';
  import { UNTIMED } from '../challenges/kinds';
  import { now } from '../challenges/now';
  import ThreeTwoOne from '../challenges/ThreeTwoOne.svelte';
  import { t } from '../i18n/index.svelte';
  import { COUNTDOWN_MS } from '../limits';
  import { getDevice } from '../room/here';
  import { playSound } from '../sound';
  import { takeFocusSoon } from '../ui/focus';
  import { shorten } from '../ui/names';
  import { summon } from '../ui/summons';
  import { HAND_OVER_MS } from '../ui/tapGuard';
  import type { Racer, RoadblockView } from '../wire';
  import Loser from './Loser.svelte';
  import Officer from './Officer.svelte';
  import { driverOf } from './race';
  import { isLaterHeat, mustTap, statusOf } from './status';
  import type { NightTable } from './table';
  import Track from './Track.svelte';
  import Wheel from './Wheel.svelte';
  import { words } from './words';

  const { table, roadblock }: { table: NightTable; roadblock: RoadblockView } = $props();

  /** The round's exit has its own sound first. */
  const SIREN_AFTER_MS = 2_000;

  const device = getDevice();
  const id = $props.id();
  const { state, client } = $derived(table);
  const { stage, kind, racers, example, solution } = $derived(roadblock);
  const driver = $derived(driverOf(device.clients, roadblock));
  const driverId = $derived(driver?.racer.player);
  /** On a shared phone it comes on another connection than the table's. */
  const own = $derived(driver?.client.state);
  const puzzle = $derived(stage === 'racing' ? own?.roadblock?.shown : undefined);
  const leftMs = $derived.by(() => {
    if (stage === 'ready' && state.timer) return state.timer.left_ms - (now() - client.receivedAt);
    if (stage !== 'racing' || !roadblock.shown) return Infinity;
    // The room's own deadline is later, by the allowance for the network.
    const { limit_ms, elapsed_ms } = roadblock.shown;
    return Math.max(0, limit_ms - elapsed_ms - (now() - client.receivedAt));
  });
  const audible = $derived(table.tv || driver !== undefined);
  /** With a television, the phones keep the race's noises to their own racers. */
  const aloud = $derived(table.tv || !state.room.tv);
  const count = (status: Racer['status']): number =>
    racers.filter(
      (racer) => racer.status === status && (!state.you || racer.player === state.you.id),
    ).length;
  const crashes = $derived(count('failed'));
  const passes = $derived(count('passed'));
  const spokenTo = $derived(device.shared && stage !== 'siren' ? driver?.client : undefined);

  $effect.pre(() => device.speakTo(spokenTo));
  $effect(() => {
    const [loud, called] = untrack(() => [aloud, audible]);
    if (stage === 'siren' && loud) playSound('siren', SIREN_AFTER_MS);
    if (stage === 'racing' && called) playSound('turn');
    if (stage === 'result' && loud) playSound('saved', 700);
  });
  $effect(() => {
    if (crashes > 0) playSound('stop');
  });
  $effect(() => {
    if (passes > 0) playSound('mirror');
  });
  $effect(() => {
    if (driverId !== undefined) return summon(() => words().title);
  });
</script>

<div class={['roadblock', stage, { driving: driver }]} data-challenge-box>
  <Arena aria-labelledby={id} data-roadblock={stage} data-stage={puzzle && 'running'}>
    <span class="lights"></span>
    <header>
      {#if stage !== 'siren'}<span class="badge"><Officer /></span>{/if}
      <!-- The focus comes back here whenever the control that had it has gone. -->
      {#key driverId === undefined}
        <h2
          {id}
          lang="it"
          tabindex="-1"
          {@attach driverId === undefined || stage === 'siren' ? takeFocusSoon : null}
        >
          {words().title}
        </h2>
      {/key}
      {#if roadblock.double}<strong>{words().double}</strong>{/if}
      {#if stage === 'racing' && roadblock.shown && !UNTIMED.includes(kind)}
        <div class="fuse"><Fuse {leftMs} totalMs={roadblock.shown.limit_ms} {audible} /></div>
      {/if}
    </header>
    <p role="status" class={{ 'sr-only': puzzle || (stage === 'racing' && !state.you) }}>
      {statusOf(state, roadblock, driver?.racer)}
    </p>

    {#if stage === 'siren'}
      <div class="scene">
        <span class="officer"><Officer /></span>
        <Loser {state} />
      </div>
    {:else if example && (driver || !isLaterHeat(roadblock))}
      {#key driverId}
        <Briefing {kind} {example} playing={driver !== undefined}>
          {#if driver && own && mustTap(state, driver.racer)}
            <Action
              tone="green"
              guard={HAND_OVER_MS}
              data-do="start-challenge"
              onclick={() => driver.client.send({ type: 'start_challenge', prompt: state.prompt })}
            >
              {words().ready.start({ name: shorten(driver.client.me?.name ?? '?') })}
            </Action>
          {:else}
            <span class="room-to-count"></span>
          {/if}
        </Briefing>
      {/key}
    {:else if driver && own?.roadblock && puzzle}
      {#key `${driverId} ${own.prompt}`}
        <Wheel {driver} state={own} roadblock={own.roadblock} shown={puzzle} />
      {/key}
    {:else}
      {#if stage === 'racing' && !state.you}
        <Caption title={t.challenges.kinds[kind].name} text={t.challenges.kinds[kind].task} />
      {/if}
      <div class="watch">
        <Track {state} {roadblock} />
        {#if stage === 'racing' && solution?.mistake}<div class="solved">
            <Solved {solution} />
          </div>{/if}
      </div>
    {/if}
    {#if stage === 'ready' && leftMs <= COUNTDOWN_MS}<ThreeTwoOne {leftMs} {audible} />{/if}
  </Arena>
</div>

<style>
  .roadblock {
    --arena-ground: #17265c;
    display: flex;
  }
  .roadblock > :global(section) {
    isolation: isolate;
  }
  .lights {
    position: absolute;
    inset: 0 0 auto;
    z-index: -1;
    height: 45%;
    background: radial-gradient(at 0 0, #2f8bffaa, #2f8bff00 55%);
    pointer-events: none;
  }
  /* Slow enough to be safe, and still while people are thinking. */
  :is(.siren, .result, .ready:not(.driving)) .lights {
    animation: sweep 1.1s steps(1) infinite;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.5em;
  }
  .badge {
    width: 2.3em;
  }
  h2 {
    font-size: 1.4em;
    text-shadow: var(--text-edge);
  }
  strong {
    padding: 0.1em 0.4em;
    border: 0.12em solid var(--ink);
    border-radius: 0.4em;
    background: var(--yellow);
    color: var(--ink);
    font: 400 0.9em/1.1 var(--font-display);
    rotate: -4deg;
  }
  .fuse {
    flex: 1 0 12em;
  }
  p {
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .result p {
    color: var(--yellow);
    font: 400 1.35em/1.1 var(--font-display);
  }
  .siren header {
    flex-direction: column;
    gap: 1.1em;
    margin-top: auto;
  }
  .siren h2 {
    font-size: min(12cqw, 17cqh);
    rotate: -2deg;
    animation: brake 500ms var(--spring);
  }
  .scene {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 1em 2em;
    margin-bottom: auto;
  }
  .officer {
    width: min(62cqw, 44cqh);
  }
  .room-to-count {
    height: 4.2em;
  }
  .watch,
  .solved {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.4em;
    min-width: 0;
    min-height: 0;
  }
  .solved {
    flex-grow: 0.85;
    font-size: 0.8em;
  }
  @container challenge (aspect-ratio > 1.3) {
    .scene {
      flex-wrap: nowrap;
    }
    .officer {
      flex: none;
    }
    .room-to-count {
      height: 0;
    }
    .watch {
      flex-direction: row;
    }
  }
  @keyframes sweep {
    50% {
      scale: -1 1;
    }
  }
  @keyframes brake {
    from {
      translate: -100cqw 0;
    }
  }
</style>
