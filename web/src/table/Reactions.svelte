<script lang="ts" module>
  /** Keeps an eager thumb under the server's rate limit. */
  const REST_MS = 1000;
  let lastSent = -Infinity;
</script>

<script lang="ts">
  import Sticker from '../art/Reaction.svelte';
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';

  let { client, onreact }: { client: RoomClient; onreact?: () => void } = $props();

  type Face = keyof typeof t.table.reactions;
  const REACTIONS = Object.keys(t.table.reactions) as Face[];

  function react(reaction: Face): void {
    if (performance.now() - lastSent < REST_MS) return;
    lastSent = performance.now();
    client.send({ type: 'react', reaction });
    onreact?.();
  }
</script>

<div role="group" aria-label={t.table.react}>
  {#each REACTIONS as reaction (reaction)}
    {const label = $derived(t.table.reactions[reaction])}
    <button type="button" aria-label={label} title={label} onclick={() => react(reaction)}>
      <Sticker {reaction} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
  }
  button {
    flex: 0 1 3.6rem;
    padding: 0.3rem;
    border-radius: 0.8rem;
    transition: scale 150ms var(--spring);
  }
  button:hover {
    scale: 1.12;
  }
  button:active {
    scale: 0.9;
  }
</style>
