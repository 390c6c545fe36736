<script lang="ts">
  import { CARD_COLOURS } from '../../art/palette';

  const COLOURS = Object.values(CARD_COLOURS).slice(1);
  const pieces = Array.from({ length: 36 }, (_, index) => ({
    colour: COLOURS[index % COLOURS.length],
    across: Math.random(),
    luck: Math.random(),
  }));
</script>

<div aria-hidden="true">
  {#each pieces as piece (piece)}
    <span style:background={piece.colour} style:--across={piece.across} style:--luck={piece.luck}
    ></span>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
  }
  span {
    position: absolute;
    top: -2rem;
    left: calc(var(--across) * 100%);
    width: 0.65rem;
    height: 0.9rem;
    border-radius: 0.12rem;
    animation: fall calc(2.5s + var(--luck) * 2s) calc(var(--luck) * var(--across) * 4s) linear 2;
  }
  @keyframes fall {
    to {
      transform: translate(calc((var(--luck) - 0.5) * 8rem), 112dvh) rotate3d(1, 2, 1, 900deg);
    }
  }
</style>
