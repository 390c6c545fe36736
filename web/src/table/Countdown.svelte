<!-- The time left, as a ring as wide as its parent. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { playSound } from '../sound';
  import type { Timer } from '../wire';
  import { clockFace } from './clock';

  interface Props {
    timer: Timer;
    /** When `timer` was true, by `performance.now()`: the phone's own clock may be wrong. */
    since: number;
    /** Ticks aloud as the time runs out. */
    audible?: boolean;
  }

  let { timer, since, audible }: Props = $props();

  // A ring that drains in seconds must look smooth; a long one need not cost the battery as much.
  const stepMs = $derived(timer.total_ms > 20_000 || prefersReducedMotion.current ? 500 : 50);
  let now = $state(performance.now());
  const left = $derived(
    Math.max(0, timer.left_ms - (timer.running ? Math.max(0, now - since) : 0)),
  );
  const seconds = $derived(Math.ceil(left / 1000));
  const face = $derived(clockFace(seconds));
  const urgent = $derived(timer.total_ms > 10_000 && seconds <= 5);

  $effect(() => {
    const ticker = setInterval(() => (now = performance.now()), stepMs);
    return () => clearInterval(ticker);
  });
  $effect(() => {
    if (audible && urgent && seconds > 0) playSound('tick');
  });
</script>

<div role="timer" class={{ urgent }} style:--left={left / Math.max(timer.total_ms, 1)}>
  <span style:--signs={face.length}>{face}</span>
</div>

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
    font: 400 min(68cqw, 190cqw / var(--signs)) / 1 var(--font-display);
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
