<!-- The FATTO! has the munchies. As it closes in, its victim is made into a sandwich. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import type { Waiters } from '../cast';
  import Prop from '../props/Prop.svelte';
  import Sweat from '../props/Sweat.svelte';

  const { interlude, face }: Waiters = $props();

  const TOPPINGS: [d: string, fill: string][] = [
    [
      'M4 30C10 18 90 18 96 30c4 12-10 14-13 7-4 12-16 10-18 2-6 10-20 10-24 0-4 9-18 9-20-1-8 8-20 4-17-8z',
      '#86d93b',
    ],
    ['M10 18h80c8 0 8 11 0 11H10c-8 0-8-11 0-11z', '#f5453f'],
    ['M3 14h94l-4 7H76L64 36 52 21H22L8 30z', '#ffd23a'],
    ['M6 16C2-20 98-20 94 16zM32 0l4-2M50-4h4M68 0l4 2M44 7h4', '#f0a850'],
    ['M50-6v-20l22 6-22 7', '#fff'],
  ];
</script>

<div class="sandwich">
  <div class="dish">
    <Prop box="0 0 140 26">
      <path d="M2 16h136c-10 14-126 14-136 0z" fill="#fff" />
      <path d="M24-2h92c4 26-96 26-92 0z" fill="#f0a850" />
    </Prop>
  </div>
  <div class="filling">{@render face(interlude.seat, true)}<Sweat /></div>
  {#each TOPPINGS as [d, fill], layer (layer)}
    <div class="topping" style:--layer={layer}>
      <Prop box="0 0 100 44"><path {d} {fill} /></Prop>
    </div>
  {/each}
</div>
<div class="fatto">
  <div class="body">
    <CardArt card="fatto" />
    <div class="cutlery">
      <Prop box="0 0 30 80">
        <path d="M3 2v20q0 9 8 10v46h8V32q8-1 8-10V2h-5v18h-4V2h-6v18H8V2z" fill="#e6ecf5" />
        <circle cx="15" cy="58" r="10" fill="#a5e635" />
      </Prop>
    </div>
    <div class="cutlery knife">
      <Prop box="0 0 30 80">
        <path d="M20 78V0C4 8 2 34 11 42v36z" fill="#e6ecf5" />
        <circle cx="15" cy="58" r="10" fill="#a5e635" />
      </Prop>
    </div>
  </div>
</div>

<style>
  .sandwich {
    bottom: 1.4em;
    left: 1.6em;
    width: 5.6em;
    animation: act-tremble 60ms infinite alternate;
  }
  .dish {
    bottom: 0;
    left: -1.1em;
    z-index: 1;
    width: 7.8em;
  }
  .filling {
    bottom: 0.8em;
    left: 0.6em;
    width: 4.4em;
  }
  .topping {
    bottom: 3.65em;
    width: 100%;
    animation: act-drop 400ms calc(1.1s + var(--layer) * 1.5s) ease-in backwards;
  }
  .fatto {
    bottom: 0.8em;
    left: 9.4em;
    width: 7.2em;
    rotate: -8deg;
    animation: close-in 8s ease-in-out;
  }
  .body {
    animation: drool 380ms infinite alternate ease-in-out;
  }
  .cutlery {
    bottom: 0.9em;
    left: -1em;
    width: 1.7em;
    rotate: -14deg;
    animation: act-hop 190ms infinite alternate;
  }
  .knife {
    left: 6.3em;
    rotate: 16deg;
    animation-delay: -190ms;
  }
  @keyframes close-in {
    0%,
    18% {
      transform: translate(3em, 0.4em) scale(0.55);
    }
    26%,
    46% {
      transform: translate(1.8em, 0.3em) scale(0.7);
    }
    54%,
    76% {
      transform: translate(0.8em, 0.1em) scale(0.85);
    }
  }
  @keyframes drool {
    to {
      transform: rotate(-5deg) scale(1.05, 0.95);
    }
  }
</style>
