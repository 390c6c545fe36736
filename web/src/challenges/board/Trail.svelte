<!-- A slot for each step: the values given so far, and in the end the right ones. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Grid from './Grid.svelte';
  import { markOfStep, type Play } from './play';
  import Tile from './Tile.svelte';

  let { play, grow, face }: { play: Play; grow: number; face: Snippet<[number]> } = $props();
</script>

<Grid count={play.steps} aspect={0.8} {grow}>
  {#snippet cell(step)}
    {const value = $derived((play.answer ?? play.entries)[step])}
    <Tile mark={markOfStep(play, step)}>
      {#if value !== undefined}{@render face(value)}{/if}
    </Tile>
  {/snippet}
</Grid>
