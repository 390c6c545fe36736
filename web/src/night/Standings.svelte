<!-- The night's points, and what each gained in the latest round. It fills its parent. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { lookOf } from '../room/look';
  import Name from '../ui/Name.svelte';
  import type { RoomInfo } from '../wire';
  import { rowsOf } from './rows';
  import { words } from './words';

  /** `you` is the reader's id. */
  const { room, you }: { room: RoomInfo; you?: number } = $props();

  const SOURCES = [
    { source: 'survived', icon: 'heart' },
    { source: 'challenges', icon: 'bolt' },
    { source: 'trap', icon: 'target' },
    { source: 'roadblock', icon: 'flag' },
  ] as const;

  const rows = $derived(rowsOf(room));
  const used = $derived(
    SOURCES.filter(({ source }) => rows.some(({ score }) => score?.gained[source])),
  );
</script>

<div class="standings" style:--rows={rows.length}>
  <ol class="plain" aria-label={words().standings}>
    {#each rows as { player, score, hasLeft }, index (player.id)}
      <li
        class={{ you: player.id === you, first: score?.place === 1 && score.points > 0, hasLeft }}
        style:--index={index}
      >
        <span class="place">
          {#if score}
            <span aria-hidden="true">{score.place}</span>
            <span class="sr-only">{words().place(score)}</span>
          {/if}
        </span>
        <span class="face"><Avatar {...lookOf(room, player)} /></span>
        <span class="name"><Name name={player.name} /></span>
        {#if hasLeft || !score}
          <small>{hasLeft ? words().left : words().newcomer}</small>
        {:else}
          {#each used.filter(({ source }) => score.gained[source]) as { source, icon } (source)}
            <span class={['gain', source]}>
              <Icon name={icon} /><span class="sr-only">{words().gained[source]}</span>
              +{score.gained[source]}
            </span>
          {/each}
        {/if}
        <b aria-hidden="true" data-points>{score?.points ?? 0}</b>
        <span class="sr-only">{t.points.count({ count: score?.points ?? 0 })}</span>
      </li>
    {/each}
  </ol>
  <p aria-hidden="true">
    {#each used as { source, icon } (source)}
      <span>
        <span class={['gain', source]}><Icon name={icon} /></span>{words().gained[source]}
      </span>
    {/each}
  </p>
</div>

<style>
  .standings {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
    container-type: size;
  }
  ol {
    --row: min((100cqh - 1.5em) / var(--rows), 15cqw);
    position: relative;
  }
  li {
    display: flex;
    align-items: center;
    height: var(--row);
    padding-block: 1px;
    border-radius: 0.5em;
    background: var(--well) content-box;
    font-family: var(--font-display);
    font-weight: 400;
    animation: slide 400ms calc(var(--index) * 60ms) var(--spring) backwards;
  }
  li > * {
    font-size: min(var(--row) * 0.56, 5.2cqw);
  }
  .you {
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }
  .hasLeft .face {
    filter: grayscale(1);
  }
  .place {
    flex: none;
    width: 1.3em;
    text-align: center;
  }
  .face {
    flex: none;
    width: calc(var(--row) * 0.9);
  }
  .name {
    flex: 1;
    min-width: 0;
    margin-inline: 0.35em 0.2em;
    text-align: left;
  }
  .gain {
    display: inline-flex;
    flex: none;
    align-items: center;
    margin-right: 0.2em;
    padding: 0.1em 0.25em;
    border-radius: 0.5em;
    color: var(--ink);
    line-height: 1;
  }
  li > .gain,
  li > small {
    font-size: min(var(--row) * 0.45, 3.7cqw);
  }
  li > .gain {
    animation: pop 350ms calc(500ms + var(--index) * 60ms) var(--spring) backwards;
  }
  .gain :global(svg) {
    width: 0.95em;
    height: 0.95em;
  }
  .survived {
    background: var(--green);
  }
  .challenges {
    background: var(--purple-light);
  }
  .trap {
    background: var(--red);
  }
  .roadblock {
    background: var(--blue);
  }
  li > b {
    flex: none;
    min-width: 1.7em;
    margin: 0 0.2em;
    border-radius: 0.4em;
    font-size: min(var(--row) * 0.66, 6.4cqw);
    font-weight: 400;
    line-height: 1.15;
    text-align: center;
  }
  .first b {
    background: var(--yellow);
    color: var(--ink);
  }
  p {
    display: flex;
    justify-content: space-evenly;
    margin-top: 0.45em;
    font-size: min(0.85em, 3.4cqw);
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }
  p > span {
    display: flex;
    align-items: center;
  }
  @keyframes slide {
    from {
      translate: 3em 0;
    }
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
