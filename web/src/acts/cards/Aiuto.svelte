<!-- The octopus drowns, loudly, in a puddle, while a spare arm goes through its rescuer's hand. -->
<script lang="ts">
  import Octopus from '../../art/drawings/Aiuto.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sticker from '../../art/parts/Sticker.svelte';
  import type { Cast } from '../cast';
  import Prop from '../props/Prop.svelte';
  import Shades from '../props/Shades.svelte';

  const { doer, victim, fan, payoff }: Cast = $props();
</script>

<div class="doer">{@render doer()}</div>
<div class={['victim', { payoff }]}>{@render victim()}</div>
{@render fan()}
<div class={['arm', { payoff }]}>
  <div class="body">
    <Prop box="0 0 130 80">
      <Limb
        d="M2 76c14 4 22-4 22-22C24 24 36 6 62 6s26 16 42 8c14-7 24 6 16 16-5 6-14 2-11-4"
        colour="#ff8fb8"
      />
    </Prop>
  </div>
</div>
<div class={['octopus', { payoff }]}>
  <div class="body">
    <Sticker><Octopus bare={!payoff} /></Sticker>
    {#if payoff}<div class="shades"><Shades /></div>{/if}
  </div>
  {#if !payoff}
    <div class="splashes">
      <Prop box="0 0 140 60">
        <path
          d="M22 50C4 48-2 38 4 34s14 4 18 16zM30 26C16 18 14 6 21 5s10 9 9 21zM118 50c18-2 24-12 18-16s-14 4-18 16zM110 26c14-8 16-20 9-21s-10 9-9 21z"
          fill="#a8ecff"
        />
      </Prop>
    </div>
  {/if}
  <div class="tub">
    <Prop box="0 0 120 34">
      <path d="M4 6h112l-10 26H14z" fill="#ffd23a" />
      <rect x="0" y="2" width="120" height="9" rx="4.500" fill="#ffe98a" />
      <path d="M34 17v10M60 17v10M86 17v10" stroke="#e3a35c" />
    </Prop>
  </div>
</div>

<style>
  .octopus {
    right: 12.2em;
    bottom: 1.3em;
    width: 6.2em;
    animation: act-enter 300ms var(--spring);
  }
  .octopus > .body {
    animation: flail 700ms infinite;
  }
  .octopus.payoff > .body {
    animation: none;
  }
  .tub {
    bottom: -0.7em;
    left: -0.1em;
    width: 6.4em;
  }
  .splashes {
    bottom: 2.2em;
    left: -0.9em;
    width: 8em;
    animation: splash 350ms infinite;
  }
  .shades {
    top: 1.9em;
    left: 1.3em;
    width: 3.4em;
    animation: act-drop 350ms ease-out;
  }
  .arm {
    right: 6.6em;
    bottom: 2.6em;
    width: 7.4em;
    transform-origin: 0 100%;
    animation: sneak 1.7s ease-in-out;
  }
  .arm .body {
    transform-origin: 0 100%;
    animation: act-rock 450ms infinite alternate ease-in-out;
  }
  .arm.payoff {
    animation: reel-in 450ms ease-in forwards;
  }
  .victim {
    animation: act-rock 350ms infinite alternate;
  }
  .victim.payoff {
    animation: act-hop 120ms infinite alternate;
  }
  @keyframes flail {
    25% {
      transform: rotate(-12deg);
    }
    50% {
      transform: scale(1.05, 0.72);
    }
    75% {
      transform: rotate(12deg);
    }
  }
  @keyframes splash {
    from {
      transform: scale(0.5);
    }
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  @keyframes sneak {
    0%,
    18% {
      transform: scale(0);
    }
    45%,
    60% {
      transform: rotate(-24deg) scale(0.7);
    }
  }
  @keyframes reel-in {
    30% {
      transform: rotate(14deg);
    }
    to {
      transform: rotate(-30deg) scale(0);
    }
  }
</style>
