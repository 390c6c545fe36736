<!-- The avatar of whoever has a seat, as wide as its parent. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import type { TableModel } from './model.svelte';

  let { table, seat }: { table: TableModel; seat: number } = $props();
</script>

<Avatar
  avatar={table.player(seat)?.avatar ?? 'robot'}
  character={table.player(seat)?.character}
  out={table.view.alive[seat] === false}
/>
