<!-- One game on the television. It is laid out on 48 by 27 em, whatever the screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { castOf } from '../challenges/cast';
  import { loadEnding } from '../ending/load';
  import { t } from '../i18n/index.svelte';
  import Remark from '../opponents/Remark.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { isInterval } from '../room/night';
  import Announcer from '../table/Announcer.svelte';
  import Effects from '../table/effects/Effects.svelte';
  import Interval from '../table/Interval.svelte';
  import { TableModel } from '../table/model.svelte';
  import Sheets from '../table/sheets/Sheets.svelte';
  import TopBar from '../table/TopBar.svelte';
  import WayIn from '../table/WayIn.svelte';
  import Winner from '../table/Winner.svelte';
  import Backdrop from './Backdrop.svelte';
  import Challenge from './Challenge.svelte';
  import Commentary from './Commentary.svelte';
  import Desk from './Desk.svelte';
  import Moments from './Moments.svelte';
  import Stage from './Stage.svelte';

  let { client, onmenu }: { client: RoomClient; onmenu: () => void } = $props();

  const table = untrack(() => new TableModel(client, true));
  const { state, view } = $derived(table);
  const cast = $derived(state.challenge && castOf(state, state.challenge, true));

  loadEnding().catch(() => null);
</script>

<main
  data-anchor="table"
  data-phase={view.phase}
  data-prompt={table.prompt}
  data-ask={table.ask.type}
>
  <h1 class="sr-only">{t.table.title}</h1>
  <TopBar {table} {onmenu}>
    <p class="code">{t.table.roomCode} <b>{client.code}</b></p>
    <div class="remark"><Remark {client} /></div>
  </TopBar>
  {#if isInterval(state.room)}
    <Interval {table} />
  {:else if view.phase === 'over'}
    <Winner {table} />
  {:else}
    <Backdrop {table} />
    {#if cast}
      <Challenge {table} {cast} />
    {:else}
      <div class="play">
        <Stage {table} />
        <div class="strip">
          <Commentary {table} />
          <div class="way-in"><WayIn {table} /></div>
        </div>
        <Desk {table} />
      </div>
    {/if}
  {/if}
  <Moments {table} />
  <Sheets {table} />
  <Announcer {table} />
  <Effects {table} />
</main>

<style>
  main {
    --em: min(100vw / 48, 100dvh / 27);
    --face: calc(var(--em) * 3.3);
    --hand-card: calc(var(--em) * 5);
    --bar-height: 2.75rem;
    position: fixed;
    inset: 0 0 auto;
    display: grid;
    grid-template: 'bar' auto 'main' minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    overflow: clip;
    isolation: isolate;
    user-select: none;
    -webkit-user-select: none;
  }
  .code {
    margin-left: 0.6em;
    color: var(--mist);
    font-size: max(0.8rem, var(--em) * 0.75);
    white-space: nowrap;
  }
  b {
    color: var(--cream);
    font: 400 1.6em/1 var(--font-display);
    letter-spacing: 0.12em;
  }
  .remark {
    --remark-size: max(0.8rem, var(--em) * 0.85);
    flex: 99 1 0;
    height: var(--bar-height);
  }
  .play {
    grid-area: main;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    font-size: var(--em);
  }
  .strip {
    display: flex;
    align-items: center;
    gap: 1em;
    height: 4.6em;
    margin: 0 2em 0.7em;
  }
  .way-in {
    flex: none;
    width: 14.2em;
    font-size: 0.68em;
  }
  .way-in:empty {
    display: none;
  }
  @media (orientation: portrait) {
    main {
      --em: min(100vw / 28, 100dvh / 48);
    }
  }
</style>
