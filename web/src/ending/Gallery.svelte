<!-- The evening's drawings, the latest first. Each one's author can discard it, and so can the host. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Paper from '../challenges/drawing/Paper.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import Button from '../ui/Button.svelte';
  import { shorten } from '../ui/names';
  import { exhibitsOf, PATH_SIDE } from './exhibits';
  import { words } from './words';

  const { client }: { client: RoomClient } = $props();

  const exhibits = $derived(exhibitsOf(client));
  const say = $derived(words().gallery);
  /** The one that a second tap discards. */
  let doomed: number | undefined = $state();

  function discard(drawing: number): void {
    if (doomed === drawing) client.send({ type: 'discard_drawing', drawing });
    doomed = drawing;
  }
</script>

{#if exhibits.length > 0}
  <ul class="plain well" aria-label={say.title} data-gallery>
    {#each exhibits as { id, author, path, subject, name, passed } (id)}
      <li>
        <div><Paper {path} side={PATH_SIDE} label={subject} /></div>
        <b aria-hidden="true">{subject}</b>
        {#if name}
          <span>{say[passed ? 'passed' : 'failed']({ name: shorten(name) })}</span>
        {/if}
        {#if client.isHost || client.me?.id === author}
          {#key doomed === id}
            <Button
              tone={doomed === id ? 'red' : 'ghost'}
              size="small"
              guard
              onclick={() => discard(id)}
            >
              <Icon name="trash" />{doomed === id ? say.sure : say.discard}
            </Button>
          {/key}
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7em, 8.5em));
    justify-content: center;
    gap: 0.6em;
    padding: 0.6em;
  }
  li {
    display: grid;
    align-content: start;
    gap: 0.15em;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  div {
    aspect-ratio: 1;
  }
  b {
    font: 400 0.95em/1.1 var(--font-display);
  }
  span {
    font-size: 0.8em;
  }
</style>
