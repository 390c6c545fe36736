<!-- Lays out one game, from the deal to the winner. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { steps } from '../art/pace.svelte';
  import { downloadKindsSoon } from '../challenges/board/download.svelte';
  import Challenge from '../challenges/Challenge.svelte';
  import { loadEnding } from '../ending/load';
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { isInterval } from '../room/night';
  import Announcer from './Announcer.svelte';
  import Between from './Between.svelte';
  import { callBack } from './callBack.svelte';
  import Dock from './dock/Dock.svelte';
  import Standby from './dock/Standby.svelte';
  import Effects from './effects/Effects.svelte';
  import { placeFocus, releaseFocus } from './focus';
  import { instruction } from './instruction';
  import Interval from './Interval.svelte';
  import Missed from './Missed.svelte';
  import { TableModel } from './model.svelte';
  import Seats from './seats/Seats.svelte';
  import type { Sharing } from './sharing';
  import Sheets from './sheets/Sheets.svelte';
  import Side from './Side.svelte';
  import Stage from './stage/Stage.svelte';
  import TopBar from './TopBar.svelte';
  import Unpick from './Unpick.svelte';
  import Winner from './Winner.svelte';

  interface Props {
    client: RoomClient;
    sharing?: Sharing;
    onmenu?: () => void;
  }

  let { client, sharing, onmenu }: Props = $props();

  const table = untrack(() => new TableModel(client, false, () => sharing));
  const { phase } = $derived(table.view);
  const scene = $derived.by(() => {
    if (table.state.challenge) return 'challenge';
    if (isInterval(table.state.room)) return 'interval';
    return phase === 'pick' || phase === 'over' ? phase : 'play';
  });
  const asked = $derived(table.ask.type);
  const askedAbout = $derived('card' in table.ask && table.ask.card);
  // On autopilot the dock explains it, and nothing may distract from a challenge under way.
  const missed = $derived(
    Boolean(table.state.you?.missed) &&
      !['autopilot', 'paused'].includes(asked) &&
      (scene === 'play' || table.state.challenge?.stage === 'ready'),
  );
  const wide = new MediaQuery(
    '(min-width: 1100px) and (min-height: 541px) and (min-aspect-ratio: 3/2)',
  );
  let root: HTMLElement;
  // A slow phone needs one task to clear a scene away, and one for each part of the next.
  const laying = steps(3, () => scene);
  const laid = $derived(laying.reached === 3);

  $effect(() => client.listen((happening) => table.notice(happening)));
  $effect(downloadKindsSoon);
  callBack(table);
  $effect(() => {
    if (laid) loadEnding().catch(() => null);
  });

  $effect.pre(() => {
    void [table.prompt, asked];
    releaseFocus();
  });
  $effect(() => {
    void [table.prompt, asked, askedAbout];
    if (!laid || scene === 'challenge' || scene === 'interval') return;
    const insist = untrack(() => table.deciding && !table.refused) || scene === 'over';
    // Moving the focus lays the page out, which the next frame does anyway.
    const frame = requestAnimationFrame(() => placeFocus(root, insist));
    return () => cancelAnimationFrame(frame);
  });

  function onkeydown(event: KeyboardEvent): void {
    // The focus moves to each new prompt, which a key held down would answer too.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (event.key === 'Escape' && !table.sheet) {
      if (table.lifted) table.putDown();
      else table.peeking = false;
    }
  }
</script>

<svelte:window {onkeydown} />

<main
  class={['table', scene, { wide: wide.current }]}
  data-anchor="table"
  data-phase={laid ? table.view.phase : undefined}
  data-prompt={laid ? table.prompt : undefined}
  data-ask={laid ? (sharing?.ask ?? asked) : undefined}
  bind:this={root}
>
  <h1 class="sr-only">{t.table.title}</h1>
  <TopBar {table} {onmenu} oncover={asked === 'nothing' ? undefined : sharing?.oncover} />
  {#if missed}<Missed {table} />{/if}
  {#if scene === 'challenge'}
    <div class="box" data-challenge-box>
      {#if laying.reached >= 1}
        {#if sharing}{@render sharing.challenge(table)}{:else}<Challenge {client} />{/if}
      {/if}
    </div>
    <div class="standby">
      {#if asked === 'paused' || asked === 'autopilot'}<p role="status">
          {instruction(table)}
        </p>{/if}
      <Standby {table} />
      <Unpick {table} />
    </div>
  {:else if scene === 'pick'}
    <Between {table} />
    <div class="standby"><Standby {table} /></div>
  {:else if scene === 'interval'}
    {#if laying.reached >= 1}<Interval {table} />{/if}
  {:else if scene === 'over'}
    {#if laying.reached >= 1}<Winner {table} />{/if}
  {:else}
    <div class="felt"></div>
    {#if laying.reached >= 1}<Seats {table} />{/if}
    {#if laid}<Stage {table} />{/if}
    {#if laying.reached >= 2}
      {#if sharing}{@render sharing.dock(table)}{:else}<Dock {table} />{/if}
    {/if}
    {#if wide.current}<Side {table} />{/if}
  {/if}
  <Sheets {table} />
  <Announcer {table} />
  <Effects {table} />
</main>

<style>
  .table {
    --hand-card: clamp(4.3rem, min(13.3dvh, 26vw), 7rem);
    --face: clamp(2.6rem, 8dvh, 4.4rem);
    --bar-height: 2.75rem;
    position: fixed;
    inset: 0 0 auto;
    display: grid;
    grid-template: 'bar' auto 'main' minmax(0, 1fr) 'foot' auto / minmax(0, 1fr);
    height: 100dvh;
    padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    overflow: clip;
    isolation: isolate;
    user-select: none;
    -webkit-user-select: none;
  }
  .play {
    grid-template: 'bar' auto 'seats' auto 'stage' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
    background: linear-gradient(#06190f, #0b2e21);
  }
  .play.wide {
    grid-template:
      'bar bar' auto 'seats side' auto 'stage side' minmax(0, 1fr) 'dock side' auto /
      minmax(0, 1fr) 16rem;
  }
  .box {
    grid-area: main;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin: 0 0.4rem 0.4rem;
  }
  .standby {
    grid-area: foot;
  }
  .standby:has(:global(button), p) {
    display: grid;
    gap: 0.3rem;
    padding: 0 0.6rem 0.7rem;
    font-weight: 700;
    text-align: center;
  }
  /* The table's top. The opponents sit along its rim. */
  .felt {
    grid-area: seats / seats / stage / stage;
    z-index: -1;
    margin: calc(var(--face) * 0.55) -18vw -9rem;
    border: 0.55rem solid #8a5429;
    border-radius: 50% 50% 0 0 / 5.5rem 5.5rem 0 0;
    background: radial-gradient(ellipse at 50% 45%, #27805a, var(--felt) 62%, var(--felt-dark));
    box-shadow:
      0 0 0 3px var(--ink),
      inset 0 0 0 3px var(--ink),
      inset 0 0.8rem 1.4rem rgb(0 0 0 / 0.35);
  }

  @media (min-width: 700px) and (min-height: 541px) {
    .play {
      --hand-card: clamp(5.3rem, 15dvh, 7.2rem);
    }
    .felt {
      margin: calc(var(--face) * 0.55) 1rem -3rem;
      border-width: 0.8rem;
      border-radius: 42% / 9rem;
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .play {
      --hand-card: clamp(5.3rem, 24dvh, 6.5rem);
      --face: 2.6rem;
    }
    .play {
      grid-template:
        'bar dock' auto 'seats dock' auto 'stage dock' minmax(0, 1fr) /
        minmax(0, 1.1fr) minmax(0, 1fr);
    }
  }
</style>
