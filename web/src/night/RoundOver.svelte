<!-- Between two rounds of a night: how it stands, and the next deal. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { scoreOf, wordDeal, wordScale } from '../room/night';
  import Button from '../ui/Button.svelte';
  import { takeFocusSoon } from '../ui/focus';
  import { shorten } from '../ui/names';
  import type { NightView } from '../wire';
  import Loser from './Loser.svelte';
  import Standings from './Standings.svelte';
  import type { NightTable } from './table';
  import { words } from './words';

  interface Props {
    table: NightTable;
    night: NightView;
    children?: Snippet;
  }

  const { table, night, children }: Props = $props();

  const { voice, state } = $derived(table);
  const { room, you } = $derived(state);
</script>

<section class={{ tv: table.tv }} data-night="between">
  <header tabindex="-1" {@attach takeFocusSoon}>
    <h2 class="sr-only">{t.points.roundInFull(night)}</h2>
    <Loser {state} />
  </header>
  <div class="points"><Standings {room} you={you?.id} /></div>
  <footer>
    {#if you && state.seat === null}
      <p role="status"><b>{scoreOf(room, you.id) ? t.table.latecomerIn : t.points.latecomer}</b></p>
    {/if}
    <p class="scale">{wordScale(room)}</p>
    {#if voice.isHost}
      {#if room.problem}<p class="alert">{t.table.cannotRematch}</p>{/if}
      <div class="buttons">
        <Button
          tone="ghost"
          guard
          aria-label={t.table.toLobby}
          title={t.table.toLobby}
          onclick={() => voice.send({ type: 'lobby' })}
        >
          <Icon name="people" />
        </Button>
        <Button
          tone="green"
          guard
          data-do="next-round"
          disabled={room.problem !== null}
          onclick={() => voice.send({ type: 'start' })}
        >
          <Icon name="play" />{wordDeal(night)}
        </Button>
      </div>
    {:else if voice.host}
      {const host = $derived(shorten(voice.host.name))}
      <p class="await">{words().awaitDeal({ host, round: night.round + 1, of: night.of })}</p>
    {/if}
    {@render children?.()}
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template: 'head' auto 'points' minmax(0, 1fr) 'foot' auto / minmax(0, 30em);
    justify-content: center;
    gap: 0.5em 1.2em;
    padding: 0.25em 0.3em 0.4em;
  }
  header {
    grid-area: head;
  }
  .points {
    grid-area: points;
  }
  footer {
    grid-area: foot;
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .scale {
    color: var(--text-soft);
    font-size: 0.8em;
  }
  .await {
    color: var(--yellow);
    font: 400 1.15em/1.15 var(--font-display);
  }
  .buttons {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.4em;
  }
  @media (orientation: landscape) {
    section {
      grid-template:
        'head points' minmax(0, 1fr) 'foot points' auto /
        minmax(0, 20em) minmax(0, 26em);
    }
    header {
      align-self: center;
    }
  }
  .tv {
    --loser-face: 5.5em;
  }
  .tv .scale {
    font-size: 0.9em;
  }
</style>
