<script lang="ts">
  import { playSound } from '../sound';

  interface Props {
    leftMs: number;
    totalMs: number;
    /** When `leftMs` was true, by `performance.now()`: the phone's own clock may be wrong. */
    since: number;
    running: boolean;
    /** Ticks aloud as the time runs out. */
    audible?: boolean;
  }

  let { leftMs, totalMs, since, running, audible }: Props = $props();

  const STEP_MS = 100;
  let now = $state(performance.now());
  const left = $derived(Math.max(0, leftMs - (running ? Math.max(0, now - since) : 0)));
  const seconds = $derived(Math.ceil(left / 1000));
  const urgent = $derived(totalMs > 10_000 && seconds <= 5);

  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), STEP_MS);
    return () => clearInterval(timer);
  });
  $effect(() => {
    if (audible && urgent && seconds > 0) playSound('tick');
  });
</script>

<div role="timer" class={{ urgent }} style:--left={left / Math.max(totalMs, 1)}>
  <span>{seconds}</span>
</div>

<style>
  div {
    --fill: var(--yellow);
    flex: none;
    width: 2.5rem;
    height: 2.5rem;
    padding: 0.25rem;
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
    font: 400 1.05rem/1 var(--font-display);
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
