<!-- The avatar of whoever has a seat, as wide as its parent. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import { lookOf } from '../room/look';
  import type { TableModel } from './model.svelte';

  let { table, seat }: { table: TableModel; seat: number } = $props();
</script>

<Avatar {...lookOf(table.state.room, table.player(seat))} out={table.view.alive[seat] === false} />
