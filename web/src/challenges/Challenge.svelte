<script lang="ts">
  import type { RoomClient } from '../room/client.svelte';

  let { client, tv = false }: { client: RoomClient; tv?: boolean } = $props();
</script>

<p class={{ tv }}>{client.state?.challenge?.stage}</p>
