<!-- The FATTO! goes for someone, and bounces off their luck, their card or their challenge. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import CardFace from '../../art/CardFace.svelte';
  import ChallengeBack from '../../art/ChallengeBack.svelte';
  import type { Escape } from '../../wire';
  import type { Actor } from '../actor';
  import { words } from '../words';
  import Figure from './Figure.svelte';
  import Stamp from './Stamp.svelte';

  const { star, foil, how }: { star: Actor; foil: Actor | undefined; how: Escape } = $props();
</script>

<div class="left tremble"><Figure actor={star} feels={{ feeling: 'laugh', atMs: 2200 }} /></div>
{#if foil}<div class="right">
    <Figure actor={foil} feels={{ feeling: 'shock', atMs: 2500 }} />
  </div>{/if}
{#if how.type === 'draw'}
  <div class="middle wheel" style:--risk="{how.percent * 3.6}deg">
    <i></i><span>{words().escape.risk(how)}</span>
  </div>
{:else}
  <div class="middle shield">
    {#if how.type === 'dodge'}<CardFace card={how.card} plain />{:else}<ChallengeBack />{/if}
  </div>
{/if}
<div class={['right fatto', { lands: foil }]}><CardArt card="fatto" /></div>
<div class="middle phew"><span><Stamp text={words().escape.phew} atMs={2200} /></span></div>

<style>
  .tremble {
    animation: tremble 130ms 300ms 13;
  }
  .shield {
    width: var(--card-width);
    rotate: -8deg;
    animation: parry 350ms 1.7s var(--spring) backwards;
  }
  .wheel {
    display: grid;
    place-items: center;
    width: calc(var(--card-width) * 1.5);
    aspect-ratio: 1;
    border: 0.25em solid var(--ink);
    border-radius: 50%;
    background: conic-gradient(#ee3b3b var(--risk), var(--green) 0);
    box-shadow: 0 0 0 0.25em #fff;
  }
  /* It crawls through the red, and stops just beyond. */
  i {
    position: absolute;
    inset: -3% 45% 50%;
    background: var(--ink);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    transform-origin: bottom;
    rotate: calc(var(--risk) + min(7deg, (360deg - var(--risk)) / 2));
    animation: spin 2.1s cubic-bezier(0.1, 0.6, 0.3, 1);
  }
  .wheel span {
    position: relative;
    display: grid;
    place-items: center;
    width: 2.7em;
    height: 2.7em;
    border-radius: 50%;
    background: var(--ink);
    font-size: calc(var(--card-width) * 0.28);
  }
  .fatto {
    width: var(--head);
    rotate: 115deg;
    animation: charge 2.7s ease-in-out;
  }
  .lands {
    width: calc(var(--head) * 0.72);
    translate: 28% -92%;
    rotate: 18deg;
  }
  .phew {
    translate: calc(var(--card-width) * -0.72) calc(var(--card-width) * -0.76);
  }
  .phew span {
    font-size: calc(var(--head) * 0.22);
  }
  @keyframes tremble {
    50% {
      translate: -0.25em 0;
      rotate: -3deg;
    }
  }
  @keyframes parry {
    from {
      translate: calc(-1 * var(--reach)) calc(var(--floor) - var(--air));
      scale: 0;
    }
  }
  @keyframes spin {
    from {
      rotate: -1080deg;
    }
  }
  @keyframes charge {
    0% {
      translate: 0 calc(var(--air) - var(--floor) - 2em);
      scale: 0;
      rotate: 0deg;
    }
    38% {
      translate: -1.2em calc(var(--air) - var(--floor) - 0.6em);
      scale: 1.3;
      rotate: -14deg;
    }
    20%,
    55% {
      translate: 0 calc(var(--air) - var(--floor) - 2em);
      scale: 1.1;
      rotate: 10deg;
    }
    72% {
      translate: calc(-0.52 * var(--reach)) calc(var(--air) - var(--floor));
      scale: 1.3;
      rotate: -25deg;
    }
  }
</style>
