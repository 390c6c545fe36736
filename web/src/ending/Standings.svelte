<!-- The evening's table, under its two titles. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { whoPlayed } from '../room/whoPlayed';
  import Name from '../ui/Name.svelte';
  import type { RoomInfo } from '../wire';
  import { actorOf } from './actor';
  import { eveningOf, type Standing } from './evening';
  import Face from './Face.svelte';
  import Honour from './Honour.svelte';
  import { titlesOf } from './honours';
  import { words } from './words';

  const COLUMN_ICONS = { wins: 'trophy', marks: 'spiral', points: 'star' } as const;

  const { room }: { room: RoomInfo } = $props();
  const evening = $derived(eveningOf(whoPlayed(room)));
  const { standings } = $derived(evening);
  const titles = $derived(titlesOf(evening, room));
  const columns = $derived(
    (['wins', 'marks', 'points'] as const).filter((column) =>
      standings.some((one) => one[column] > 0),
    ),
  );
  const id = $props.id();

  /** A player's figures, for someone who does not see the columns. */
  function wordStanding(standing: Standing): string {
    const say = { wins: t.table.wins, marks: t.table.marks, points: words().points };
    const figures = columns.map((column) => say[column]({ count: standing[column] }));
    return [...figures, ...(standing.player.gone ? [words().left] : [])].join(', ');
  }
</script>

<section class="paper" aria-labelledby={id}>
  <header>
    <h3 {id}>{words().evening}</h3>
    <p aria-hidden="true">
      {#each columns as column (column)}
        <span><Icon name={COLUMN_ICONS[column]} /> {words().legend[column]}</span>
      {/each}
    </p>
  </header>
  <div class="titles">
    {#each titles as honour (honour.title)}<Honour {honour} />{/each}
  </div>
  <ol class="plain">
    {#each standings as standing (standing.player.id)}
      {const { player, rank } = $derived(standing)}
      <li value={rank} class={{ first: rank === 1, gone: player.gone }}>
        <span class="rank">{rank}</span>
        <span class="face"><Face actor={actorOf(room, player)} /></span>
        <span class="name"><Name name={player.name} /></span>
        {#if player.gone}<span class="left" title={words().left}><Icon name="leave" /></span>{/if}
        {#each columns as column (column)}
          <span class={['figure', { none: standing[column] === 0 }]} aria-hidden="true">
            <Icon name={COLUMN_ICONS[column]} />{standing[column]}
          </span>
        {/each}
        <span class="sr-only">{wordStanding(standing)}</span>
      </li>
    {/each}
  </ol>
  <p class="hint">{words().scale}</p>
</section>

<style>
  section {
    padding: 0.4em 0.5em;
  }
  header,
  header p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.6em;
  }
  h3 {
    font-size: 1.05em;
  }
  header p {
    color: var(--text-soft);
    font-size: 0.72em;
    font-weight: 700;
  }
  .titles {
    --title-size: 0.8em;
    --who-flow: column nowrap;
    --names-wrap: wrap;
    --figure: 2em;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4em;
    margin: 0.3em 0;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.06em 0.5em 0.06em 0.3em;
    border-radius: 1em;
    font-family: var(--font-display);
    letter-spacing: 0.02em;
  }
  .first {
    background: var(--paper-dark);
  }
  .rank {
    width: 0.8em;
    color: var(--text-soft);
    text-align: center;
  }
  .face {
    width: 1.4em;
  }
  .name {
    flex: 1;
    min-width: 0;
  }
  .gone .name {
    flex: 0 1 auto;
  }
  .left {
    margin-right: auto;
    color: var(--text-soft);
    font-size: 0.8em;
  }
  .gone .face {
    filter: grayscale(1);
  }
  .figure {
    display: flex;
    align-items: center;
    gap: 0.1em;
    min-width: 2.3em;
  }
  .figure :global(svg) {
    font-size: 0.8em;
  }
  .none {
    visibility: hidden;
  }
</style>
