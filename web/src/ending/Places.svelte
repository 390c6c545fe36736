<!-- The places, as large as their parent allows, and never scrolled. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { frames } from '../art/pace.svelte';
  import { t } from '../i18n/index.svelte';
  import Name from '../ui/Name.svelte';
  import Face from './Face.svelte';
  import type { Place } from './story';
  import { words } from './words';

  interface Props {
    places: Place[];
    /** How many, from the top, are still to be told. */
    untold?: number;
  }

  const { places, untold = 0 }: Props = $props();
  // A slow phone takes the portraits one a frame.
  const atFirst = untrack(() => places.length);
  const drawn = frames(atFirst);
  const figures = $derived([
    { key: 'wins', icon: 'trophy', say: t.table.wins },
    { key: 'marks', icon: 'spiral', say: t.table.marks },
  ] as const);
</script>

<div class="places">
  <ol
    class={['plain', { many: places.length > 5 }]}
    aria-label={words().order}
    style:--count={places.length}
    style:--half={Math.ceil(places.length / 2)}
  >
    {#each places as place, index (index)}
      {const { actor, rank, isBaked, points, honour } = $derived(place)}
      <li value={rank} class={{ first: rank === 1, untold: index < untold }}>
        <span class="rank">{rank}</span>
        <span class="face">
          {#if index < drawn.reached || drawn.reached === atFirst}<Face
              {actor}
              out={isBaked}
            />{/if}
        </span>
        <span class="who">
          <Name name={actor.name} />
          {#if honour}<small>
              <b>{honour.title}</b> <span class="sr-only">{honour.fact}</span>
            </small>{/if}
        </span>
        {#each figures as { key, icon, say } (key)}
          {const count = $derived(place[key])}
          {#if count}
            <span class={key} aria-hidden="true"><Icon name={icon} />{count}</span>
            <span class="sr-only">{say({ count })}</span>
          {/if}
        {/each}
        {#if points !== undefined}
          <span class="points" aria-hidden="true">{points}</span>
          <span class="sr-only">{words().points({ count: points })}</span>
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .places {
    display: grid;
    align-content: center;
    container-type: size;
  }
  ol {
    --rows: var(--count);
    --row: min(100cqh / var(--rows), 17cqw);
    display: grid;
    grid: repeat(var(--rows), var(--row)) / auto-flow minmax(0, 1fr);
    column-gap: 0.3em;
    font: 400 min(var(--row) * 0.54, 7cqw) / 1.05 var(--font-display);
    text-align: left;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin: calc(var(--row) * 0.04) 0;
    padding-inline: 0.2em 0.45em;
    border-radius: 0.6em;
    background: #0006;
    transition:
      background 200ms,
      scale 400ms var(--spring);
  }
  .first:not(.untold) {
    background: var(--yellow);
    box-shadow: 0 0 0 0.08em var(--ink);
    color: var(--ink);
  }
  .untold {
    background: #0003;
    scale: 0.94;
  }
  .untold > * {
    visibility: hidden;
  }
  .rank {
    flex: none;
    min-width: 0.9em;
    text-align: center;
  }
  .face {
    flex: none;
    width: calc(var(--row) * 0.84);
  }
  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    grid-template-columns: minmax(0, 1fr);
  }
  .who:has(small) {
    font-size: 0.9em;
  }
  small {
    position: relative;
    font: 400 0.66em/1 var(--font-display);
  }
  b {
    font-weight: 400;
  }
  li:not(.first) b,
  li:not(.first) .points {
    color: var(--yellow);
  }
  .wins,
  .marks {
    display: flex;
    align-items: center;
    font-size: 0.75em;
  }
  .points {
    flex: none;
    min-width: 1.1em;
    text-align: right;
  }
  @container (min-width: 26rem) and (min-height: 19rem) {
    .many .who {
      grid-template-columns: minmax(40%, 1fr) auto;
      align-items: center;
      column-gap: 0.4em;
      font-size: 1em;
    }
    .many small {
      font-size: 0.8em;
    }
  }
  @container (min-width: 18rem) and (max-height: 19rem) {
    .many {
      --rows: var(--half);
      --row: min(100cqh / var(--rows), 13cqw);
      font-size: min(var(--row) * 0.5, 4.4cqw);
    }
    .many .face {
      width: min(var(--row) * 0.84, 8cqw);
    }
    .many small {
      font-size: 0.78em;
    }
    .many .marks {
      display: none;
    }
  }
</style>
