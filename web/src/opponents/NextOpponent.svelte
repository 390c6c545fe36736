<!-- After a game alone against characters: the next one, unless a rematch brings the same. -->
<script lang="ts">
  import { progress } from '../progress/store.svelte';
  import type { State } from '../wire';
  import { rivalsOf } from './count';
  import Duel from './Duel.svelte';
  import { nextOpponent } from './standing';

  const { state }: { state: State } = $props();

  const rivals = $derived(rivalsOf(state));
  const next = $derived(nextOpponent(progress().games));
  const isRematch = $derived(state.view?.alive.length === 2 && rivals[0] === next);
</script>

{#if state.room.solo && rivals.length > 0 && !isRematch}<Duel character={next} guard />{/if}
