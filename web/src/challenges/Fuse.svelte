<!-- The time left, as a number and a bar that burns down. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { playSound } from '../sound';

  interface Props {
    leftMs: number;
    totalMs: number;
    /** Ticks aloud as the time runs out. */
    audible?: boolean;
  }

  let { leftMs, totalMs, audible }: Props = $props();

  const seconds = $derived(Math.ceil(leftMs / 1000));
  const urgent = $derived(seconds <= 3);
  const ticking = $derived(audible && urgent);

  $effect(() => {
    if (ticking && seconds > 0) playSound('tick');
  });
</script>

<div role="timer" aria-label={t.challenges.timeLeft} class={{ urgent }}>
  <b>{seconds}</b>
  <span><i style:scale="{leftMs / Math.max(totalMs, 1)} 1"></i></span>
</div>

<style>
  div {
    --fill: var(--yellow);
    display: flex;
    align-items: center;
  }
  b {
    z-index: 1;
    min-width: 1.7em;
    padding: 0 0.15em;
    border: var(--outline);
    border-radius: 0.5em;
    background: var(--fill);
    color: var(--ink);
    font: 400 1.5em/1.15 var(--font-display);
    text-align: center;
    rotate: -4deg;
  }
  span {
    flex: 1;
    height: 1.1em;
    margin-left: -0.3em;
    overflow: hidden;
    border: var(--outline);
    border-radius: 0 1em 1em 0;
    background: var(--ink);
  }
  i {
    display: block;
    height: 100%;
    background: var(--fill);
    transform-origin: left;
    will-change: scale;
  }
  .urgent {
    --fill: var(--red);
  }
  .urgent b {
    animation: beat 0.5s infinite alternate;
  }
  @keyframes beat {
    to {
      rotate: 5deg;
      scale: 1.2;
    }
  }
</style>
