<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import type { SavedPlayer } from '../wire';

  interface Props {
    player: SavedPlayer | undefined;
    size?: string;
    out?: boolean;
  }

  const { player, size = '2.5rem', out = false }: Props = $props();
</script>

<span style:width={size}>
  <Avatar avatar={player?.avatar ?? 0} character={player?.character} {out} />
</span>

<style>
  span {
    display: block;
    flex: none;
  }
</style>
