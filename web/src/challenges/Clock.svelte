<!-- The time of a challenge's stage: a fuse in the parent's row, or a 3-2-1 over the challenge. -->
<script lang="ts">
  import type { Cast } from './cast';
  import Fuse from './Fuse.svelte';
  import { UNTIMED } from './kinds';
  import { now } from './now';
  import ThreeTwoOne from './ThreeTwoOne.svelte';

  /** `since` is when the state came. */
  let { cast, since }: { cast: Cast; since: number } = $props();

  /** A deadline to start or to vote is shown only once it is this near. */
  const NEAR_MS = 10_000;

  const stage = $derived(cast.challenge.stage);
  const clock = $derived.by(() => {
    if (stage === 'result') return null;
    const { task, by_bot } = cast.challenge;
    if (task.type === 'table' || !task.shown) return cast.state.timer;
    if (by_bot || UNTIMED.includes(task.kind)) return null;
    // The server's own deadline is later, by the allowance for the network.
    const { limit_ms, elapsed_ms } = task.shown;
    return { left_ms: limit_ms - elapsed_ms, total_ms: limit_ms, running: true };
  });
  const leftMs = $derived(
    clock ? Math.max(0, clock.left_ms - (clock.running ? now() - since : 0)) : 0,
  );
</script>

{#if stage === 'countdown'}
  <ThreeTwoOne {leftMs} audible={cast.audible} />
{:else if clock && (stage === 'running' || leftMs <= NEAR_MS)}
  <div class="fuse">
    <Fuse
      {leftMs}
      totalMs={stage === 'running' ? clock.total_ms : Math.min(clock.total_ms, NEAR_MS)}
      audible={cast.audible}
    />
  </div>
{/if}

<style>
  .fuse {
    flex: 1 0 40%;
  }
</style>
