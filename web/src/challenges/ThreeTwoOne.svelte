<!-- Sits at the foot of its positioned parent, so that the card can still be read. -->
<script lang="ts">
  import { playSound } from '../sound';

  let { leftMs, audible }: { leftMs: number; audible: boolean } = $props();

  const count = $derived(Math.min(3, Math.max(1, Math.ceil(leftMs / 1000))));

  $effect(() => {
    if (audible && count) playSound('tick');
  });
</script>

<div aria-hidden="true">
  {#key count}<b>{count}</b>{/key}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    place-items: end center;
    padding: 1em;
    pointer-events: none;
  }
  b {
    width: 1.3em;
    border: 0.05em solid var(--ink);
    border-radius: 50%;
    background: var(--yellow);
    box-shadow:
      0 0 0 0.06em #fff,
      0 0.12em 0 0.06em var(--ink);
    color: var(--ink);
    font: 400 5em/1.2 var(--font-display);
    text-align: center;
    rotate: -6deg;
    animation: land 400ms var(--spring);
  }
  /* On a short phone it must fit where the button was, or it covers the jury's note. */
  @media (orientation: portrait) and (max-height: 700px) {
    div {
      font-size: 0.55em;
    }
  }
  @container challenge (aspect-ratio > 1.3) {
    div {
      place-items: center;
      left: 72%;
    }
  }
  @keyframes land {
    from {
      rotate: 25deg;
      scale: 0.2;
    }
  }
</style>
