<script lang="ts">
  import Keys from '../board/Keys.svelte';
  import type { KindProps } from '../board/play';
  import Trail from '../board/Trail.svelte';

  let { scene, play }: KindProps<'spell'> = $props();
</script>

{#snippet face(place: number)}{scene.letters[place]}{/snippet}

{#if scene.word}
  <p style:--letters={scene.word.length}>{scene.word}</p>
{:else}
  <Trail {play} grow={0.6} {face} />
  <Keys
    {play}
    count={scene.letters.length}
    describe={(place) => ({ shortcut: scene.letters[place]?.toLowerCase() })}
    {face}
  />
{/if}

<style>
  p {
    color: var(--yellow);
    font: 400 min(5em, 45cqh, 135cqw / var(--letters)) / 1 var(--font-display);
    white-space: nowrap;
    rotate: -3deg;
  }
</style>
