<!-- The sheep begs in the rain, which its player pours, until the victim is up to the neck in it. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import TinyCard from '../../art/parts/TinyCard.svelte';
  import type { Cast } from '../cast';
  import Prop from '../props/Prop.svelte';
  import Shades from '../props/Shades.svelte';

  const { doer, victim, payoff }: Cast = $props();
</script>

{#if !payoff}
  <div class="can">
    <Prop box="0 0 140 90">
      <Limb d="M4 86C22 80 26 56 40 38" colour="#fff" />
      <g transform="rotate(24 70 30)">
        <path d="M52 18c-22-6-22 28 0 24" stroke-width="5" />
        <path d="M84 38 112 8l5 5-33 38z" fill="#3fb65f" />
        <rect x="50" y="10" width="38" height="42" rx="5" fill="#3fb65f" />
        <path d="m108 10 8-12 14 14-14 6z" fill="#ffc933" />
      </g>
    </Prop>
  </div>
{/if}
<div class="doer">{@render doer()}</div>
<div class={['victim', { payoff }]}>{@render victim()}</div>
<div class={['sheep', { payoff }]}>
  <div class="body">
    <CardArt card="bianca" />
    {#if payoff}
      <div class="shades"><Shades /></div>
      <div class="alms"><Prop box="-13 -17 26 34"><TinyCard x={0} y={0} turn={14} /></Prop></div>
    {/if}
  </div>
</div>
{#if !payoff}
  <div class="rain">
    <Prop box="0 0 60 60">
      <path
        d="m6 6 5 9M20 2l9 7M10 26l3 10M24 20l6 9M38 14l8 7M16 46l2 10M32 40l4 10M48 32l6 9"
        stroke="#2f7df6"
        stroke-width="4"
      />
    </Prop>
  </div>
{/if}
<div class={['flood', { payoff }]}><div></div></div>

<style>
  .can {
    bottom: 2.5em;
    left: 3.8em;
    width: 7.4em;
    transform-origin: 0 100%;
    animation: act-rock 500ms infinite alternate ease-in-out;
  }
  .rain {
    bottom: 3.2em;
    left: 10.8em;
    width: 3em;
    animation: pour 260ms linear infinite;
  }
  .sheep {
    bottom: 0.9em;
    left: 10.6em;
    width: 6em;
    animation: plead 2.2s ease-out;
  }
  .sheep .body {
    rotate: 8deg;
    animation: sob 240ms infinite alternate;
  }
  .sheep.payoff .body {
    animation: act-rock 200ms infinite alternate;
  }
  .shades {
    top: 2.05em;
    left: 1.4em;
    width: 3.2em;
    animation: act-drop 350ms ease-out;
  }
  .alms {
    bottom: 0.7em;
    left: 2.2em;
    width: 1.7em;
    animation: toss 500ms ease-in-out;
  }
  .victim {
    transform: translateY(-0.7em) rotate(12deg);
    animation: float 2.2s ease-in;
  }
  .victim.payoff {
    transform: none;
    animation: none;
  }
  .flood {
    inset: auto -20em 1.5em;
    height: 1.9em;
    opacity: 0.6;
    animation: rise 2.2s ease-in;
  }
  .flood div {
    inset: 0;
    background: radial-gradient(circle at 50% -0.6em, #0000 1.15em, #2f7df6 1.2em) 0 0 / 2em 100%;
    animation: lap 600ms linear infinite;
  }
  .flood.payoff {
    transform: scaleY(0);
    transition: transform 300ms;
    animation: none;
  }
  @keyframes pour {
    from {
      translate: -0.3em -0.5em;
    }
  }
  @keyframes plead {
    from {
      transform: translateX(-1.5em) scale(0.6);
    }
  }
  @keyframes sob {
    to {
      transform: scale(1.05, 0.93);
    }
  }
  @keyframes toss {
    from {
      transform: translateX(7em) rotate(1turn);
    }
    50% {
      transform: translate(3.5em, -4em) rotate(0.5turn);
    }
  }
  @keyframes float {
    from {
      transform: none;
    }
  }
  @keyframes rise {
    from {
      transform: scaleY(0);
    }
  }
  @keyframes lap {
    to {
      translate: 2em 0;
    }
  }
</style>
