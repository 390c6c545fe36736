<!-- The latest drawings are pinned up one by one. -->
<script lang="ts">
  import Paper from '../../challenges/drawing/Paper.svelte';
  import { shorten } from '../../ui/names';
  import { PATH_SIDE, type Exhibit } from '../exhibits';
  import { words } from '../words';
  import Title from './Title.svelte';

  /** How wide one to four sheets are, in em, on a tall screen and on a wide one. */
  const SIDES = [
    [17, 14],
    [10, 13],
    [7.6, 12.5],
    [8, 9.6],
  ] as const;

  const { exhibits }: { exhibits: Exhibit[] } = $props();
  const say = $derived(words().gallery);
  const [tall, wide] = $derived(SIDES[exhibits.length - 1] ?? SIDES[3]);
</script>

<div class="wall">
  <Title text={say.title} />
  <ul class="plain" style:--tall="{tall}em" style:--wide="{wide}em" data-gallery>
    {#each exhibits as { id, path, subject, name, passed }, index (id)}
      <li style:--index={index} style:--tilt={index % 2 ? '3deg' : '-3deg'}>
        <div><Paper {path} side={PATH_SIDE} label={subject} /></div>
        <p>
          <b>{subject}</b>
          {#if name}{say[passed ? 'passed' : 'failed']({ name: shorten(name) })}{/if}
        </p>
      </li>
    {/each}
  </ul>
</div>

<style>
  .wall {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
  }
  ul {
    --side: var(--tall);
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0.6em;
  }
  li {
    width: calc(var(--side) + var(--spare, 0.2em));
    rotate: var(--tilt);
    animation: pin 400ms calc(300ms + var(--index) * 500ms) var(--spring) backwards;
  }
  div > :global(svg) {
    width: var(--side);
    height: var(--side);
    margin: auto;
  }
  p {
    margin-top: 0.2em;
    font-size: clamp(0.85em, var(--side) / 10, 1.4em);
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    color: var(--yellow);
    font-size: 1.15em;
    font-weight: 400;
  }
  @container (min-aspect-ratio: 5/4) {
    ul {
      --side: var(--wide);
      --spare: 0.8em;
    }
    p {
      font-size: clamp(1em, var(--side) / 10, 1.4em);
    }
  }
  @keyframes pin {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
