<!-- The player's end of the table: what is wanted of them, their hand, and the buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { passesUnasked } from '../ask';
  import { instruction } from '../instruction';
  import type { TableModel } from '../model.svelte';
  import Badged from '../seats/Badged.svelte';
  import { describe } from '../seats/status';
  import Actions from './Actions.svelte';
  import Frame from './Frame.svelte';
  import Hand from './Hand.svelte';
  import Standby from './Standby.svelte';
  import Watching from './Watching.svelte';

  interface Props {
    table: TableModel;
    above?: Snippet;
    /** The line and the button for when nothing is asked. */
    doneLine?: string;
    done?: Snippet;
  }

  let { table, above, doneLine, done }: Props = $props();

  const { state, client, deciding } = $derived(table);
  const idle = $derived(
    ['nothing', 'paused', 'autopilot'].includes(table.ask.type) && !table.ahead,
  );
  // The log already tells a screen reader what the others are doing.
  const waiting = $derived(table.ask.type === 'nothing' && !table.draft && !table.ahead?.chosen);
  const hasButtons = $derived(
    table.playing || done || client.isHost || state.resume_in_ms !== undefined,
  );
</script>

{#snippet me()}
  {const seat = $derived(state.seat ?? 0)}
  <button type="button" class="me" onclick={() => (table.sheet = { type: 'players' })}>
    <Badged {table} {seat} />
    <span class="sr-only">{table.name(seat)}, {describe(table, seat)}</span>
  </button>
{/snippet}

{#snippet buttons()}
  {#if done && table.ask.type === 'nothing'}
    {@render done()}
  {:else if idle}
    <Standby {table} />
  {:else}
    <Actions {table} />
  {/if}
{/snippet}

<Frame
  line={(waiting && doneLine) || instruction(table)}
  live={!waiting}
  {deciding}
  clock={passesUnasked(state) ? undefined : client}
  ticks={!idle}
  {above}
  corner={state.seat === null ? undefined : me}
  buttons={hasButtons ? buttons : undefined}
>
  {#if table.playing}
    <Hand {table} />
  {:else}
    <Watching {table} />
  {/if}
</Frame>

<style>
  .me {
    display: block;
    width: 100%;
    border-radius: 50%;
  }
  .me :global(.cards) {
    display: none;
  }
</style>
