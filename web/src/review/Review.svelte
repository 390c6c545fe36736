<!-- The review of a room's finished game or, without a code, of a saved one. -->
<script lang="ts">
  import FileReview from './FileReview.svelte';
  import RoomReview from './RoomReview.svelte';

  const { code }: { code?: string } = $props();
</script>

{#if code}
  <RoomReview {code} />
{:else}
  <FileReview />
{/if}
