<script lang="ts">
  import type { RoomClient } from '../room/client.svelte';

  interface Props {
    client: RoomClient;
    tv?: boolean;
    onmenu?: () => void;
  }

  let { client, tv = false, onmenu }: Props = $props();
</script>

<button type="button" onclick={onmenu} disabled={tv}>{client.state?.view?.phase}</button>
