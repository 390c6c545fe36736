<!-- On a shared phone: which of those who are out is tapping. -->
<script lang="ts">
  import type { RoomClient } from '../room/client.svelte';
  import Button from '../ui/Button.svelte';
  import { shorten } from '../ui/names';

  const { people, onpick }: { people: RoomClient[]; onpick: (person: RoomClient) => void } =
    $props();
</script>

{#each people as person (person)}
  <Button tone="paper" wide guard onclick={() => onpick(person)}>
    {shorten(person.me?.name ?? '')}
  </Button>
{/each}
