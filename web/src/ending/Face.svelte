<!-- A player's portrait, as wide as its parent. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import type { Actor } from './actor';

  const { actor, out = false }: { actor: Actor; out?: boolean } = $props();
</script>

<Avatar {...actor.look} {out} />
