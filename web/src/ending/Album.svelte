<!-- What there is to browse after a game, beside its result. -->
<script lang="ts">
  import type { RoomClient } from '../room/client.svelte';
  import CallScores from '../sidelines/CallScores.svelte';
  import type { State } from '../wire';
  import { isAnEvening } from './evening';
  import Gallery from './Gallery.svelte';
  import Honour from './Honour.svelte';
  import type { Honour as Award } from './honours';
  import Standings from './Standings.svelte';
  import { words } from './words';

  const { client, state, awards }: { client: RoomClient; state: State; awards: Award[] } = $props();
</script>

<Gallery {client} />
{#if awards.length > 0}
  <ul class="plain well" aria-label={words().awards}>
    {#each awards as honour (honour.title)}<li><Honour {honour} /></li>{/each}
  </ul>
{/if}
<CallScores {state} />
{#if isAnEvening(state.room)}<Standings room={state.room} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    padding: 0.45em 0.6em;
  }
</style>
