<!-- Everyone in the room, with their badges in words. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import type { TableModel } from '../model.svelte';
  import Portrait from '../Portrait.svelte';
  import { factsOf } from '../seats/status';

  let { table }: { table: TableModel } = $props();
</script>

<ul class="plain stack">
  {#each table.state.room.players as { id, name, character }, seat (id)}
    <li>
      <Portrait {table} {seat} />
      <div>
        <h3>{name}</h3>
        {#if character}<p>{t.opponents.habits[character]}</p>{/if}
        <p class="row hint">
          {#each factsOf(table, seat) as { kind, icon, text } (kind)}
            <span>
              {#if icon}<Icon name={icon} />{/if}
              {text}
            </span>
          {/each}
        </p>
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 2.8rem minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem;
  }
  p {
    row-gap: 0;
  }
</style>
