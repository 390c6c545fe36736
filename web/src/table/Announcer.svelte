<!-- Tells a screen reader what happens. The line in the dock tells it what is wanted. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { Happening } from '../room/client.svelte';
  import type { TableModel } from './model.svelte';
  import { wordLogged, wordTrap } from './wording';

  let { table }: { table: TableModel } = $props();

  const KEPT = 6;
  let said: { id: number; text: string }[] = $state.raw([]);

  function word(happening: Happening): string[] {
    if (happening.type === 'events') {
      const { log } = table.client;
      const first = log.length - happening.events.length;
      const { events, state } = happening;
      const told = events.map((_, index) => wordLogged(log, first + index, table.fullCast));
      return state.trap ? [...told, wordTrap(state.trap, table.fullCast)] : told;
    }
    // Owls come at every turn, and would drown the game out.
    if (happening.type !== 'reaction' || happening.reaction === 'jinx') return [];
    const player = table.state.room.players.find(({ id }) => id === happening.player);
    return player ? [`${player.name}: ${t.table.reactions[happening.reaction]}`] : [];
  }

  $effect(() =>
    table.client.listen((happening) => {
      const next = (said.at(-1)?.id ?? 0) + 1;
      const news = word(happening).map((text, index) => ({ id: next + index, text }));
      said = [...said, ...news].slice(-KEPT);
    }),
  );
</script>

<div class="sr-only" role="log" aria-live="polite" aria-label={t.table.log}>
  {#each said as { id, text } (id)}<p>{text}</p>{/each}
</div>
