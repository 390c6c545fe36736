<!-- A reaction, rising from its sender's seat, or from the edge where no seat is on screen. -->
<script lang="ts">
  import Sticker from '../../art/Reaction.svelte';
  import Name from '../../ui/Name.svelte';
  import type { Reaction } from '../../wire';
  import { findAnchor, locate, type Point } from './motion';

  interface Props {
    reaction: Exclude<Reaction, 'jinx'>;
    seat: number;
    name: string;
  }

  let { reaction, seat, name }: Props = $props();

  function origin(): Point {
    if (findAnchor(`seat-${seat}`)) return locate(`seat-${seat}`);
    return { x: innerWidth * (0.3 + 0.05 * seat), y: 0 };
  }

  const { x, y } = origin();
</script>

<span class="bubble" style:--x="{x}px" style:--y="{y}px" data-reaction={reaction}>
  <Sticker {reaction} />
  <span class="name"><Name {name} /></span>
</span>

<style>
  .bubble {
    --size: calc(var(--face) * 1.25);
    position: absolute;
    top: max(var(--safe-top) + 0.6rem, var(--y) - var(--size) * 0.7);
    left: clamp(0.2rem, var(--x) - var(--size) / 2, 100vw - var(--size) - 0.2rem);
    display: grid;
    justify-items: center;
    width: var(--size);
    animation: bob 2.2s both;
  }
  .name {
    max-width: var(--size);
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: var(--cream);
    color: var(--ink);
    font: 400 calc(var(--size) * 0.2) var(--font-display);
  }
  @keyframes bob {
    0% {
      scale: 0;
    }
    10% {
      scale: 1.2;
      rotate: -10deg;
    }
    20%,
    88% {
      scale: 1;
      rotate: 5deg;
      opacity: 1;
    }
    100% {
      opacity: 0;
      translate: 0 -0.6rem;
    }
  }
</style>
