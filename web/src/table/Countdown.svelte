<!-- The last seconds of a prompt, as a ring as wide as its parent. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { playSound } from '../sound';
  import type { Timer } from '../wire';

  interface Props {
    timer: Timer;
    /** When `timer` was true, by `performance.now()`: the phone's own clock may be wrong. */
    since: number;
    /** Ticks aloud as the time runs out. */
    audible?: boolean;
  }

  let { timer, since, audible }: Props = $props();

  const SHOWN_MS = 10_000;

  let now = $state(performance.now());
  const left = $derived(
    Math.max(0, timer.left_ms - (timer.running ? Math.max(0, now - since) : 0)),
  );
  const seconds = $derived(Math.ceil(left / 1000));
  const isShown = $derived(left <= SHOWN_MS);
  const stepMs = $derived(isShown && !prefersReducedMotion.current ? 50 : 500);
  const urgent = $derived(timer.total_ms > SHOWN_MS && seconds <= 5);

  $effect(() => {
    const ticker = setInterval(() => (now = performance.now()), stepMs);
    return () => clearInterval(ticker);
  });
  $effect(() => {
    if (audible && urgent && seconds > 0) playSound('tick');
  });
</script>

{#if isShown}
  <div role="timer" class={{ urgent }} style:--left={left / Math.min(timer.total_ms, SHOWN_MS)}>
    <span>{seconds}</span>
  </div>
{/if}

<style>
  div {
    --fill: var(--yellow);
    aspect-ratio: 1;
    padding: 11%;
    container-type: size;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: conic-gradient(var(--fill) calc(var(--left) * 1turn), #4b425a 0);
  }
  span {
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 50%;
    background: var(--ink);
    color: var(--cream);
    font: 400 68cqw / 1 var(--font-display);
  }
  .urgent {
    --fill: var(--red);
    animation: throb 0.5s infinite alternate;
  }
  @keyframes throb {
    to {
      scale: 1.15;
    }
  }
</style>
