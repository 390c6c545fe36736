<!-- A player's portrait, as wide as its parent. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import type { Player } from '../wire';

  const { player, out = false }: { player: Player; out?: boolean } = $props();
</script>

<Avatar avatar={player.avatar} character={player.character} {out} />
