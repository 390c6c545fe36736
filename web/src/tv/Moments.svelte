<!-- Cuts from the table to a draw or an exit, over the whole screen. The log says the same in words. -->
<script lang="ts">
  import type { TableModel } from '../table/model.svelte';
  import Draw from './Draw.svelte';
  import Exit from './Exit.svelte';
  import { momentsOf, Programme, type Moment } from './programme';

  let { table }: { table: TableModel } = $props();

  const { client } = $derived(table);
  const beat = $derived(client.suspense.beat);
  let moment: Moment | null = $state.raw(null);
  const programme = new Programme((next) => (moment = next));

  $effect(() =>
    client.listen((happening) => {
      if (happening.type !== 'events') return;
      if (happening.state.room.skipping) programme.clear();
      else programme.moveOn(momentsOf(happening.events, beat !== null));
    }),
  );
  // A draw under way is a move too.
  $effect(() => {
    if (beat) programme.moveOn([]);
  });
  // An exit may outlast the siren, and the roadblock's instruction has only seconds.
  $effect(() => {
    if (table.state.roadblock?.stage === 'ready') programme.clear();
  });
  $effect(() => {
    if (client.online) return () => programme.clear();
  });
</script>

{#if moment || beat?.type === 'draw'}
  <div class="splash" aria-hidden="true" data-moment={moment?.type ?? 'beat'}>
    {#if moment?.type === 'exit'}
      {#key moment}<Exit {table} seat={moment.seat} />{/key}
    {:else if moment}
      <Draw {table} seat={moment.seat} outcome={moment.type} />
    {:else if beat?.type === 'draw'}
      <Draw {table} seat={beat.seat} />
    {/if}
  </div>
{/if}

<style>
  .splash {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    font-size: var(--em);
    pointer-events: none;
  }
</style>
