<!-- Nonna softens the deck with her slipper, and serves it as spaghetti. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import TinyCard from '../../art/parts/TinyCard.svelte';
  import type { Cast } from '../cast';
  import LivingDeck from '../props/LivingDeck.svelte';
  import Prop from '../props/Prop.svelte';

  const { doer, payoff }: Cast = $props();
</script>

<div class="doer">{@render doer()}</div>
{#if payoff}
  <div class="dish">
    <Prop box="0 0 130 100">
      <TinyCard x={30} y={42} turn={-32} /><TinyCard x={102} y={42} turn={34} />
      <path d="M18 80c0-66 94-66 94 0z" fill="#ffe98a" />
      <Limb d="M22 76c8-22 22 8 32-8s20 14 32-2 18 4 22 10M14 84c-8 2-10 8-8 14" colour="#ffe98a" />
      <path d="M40 40c4-22 46-22 50 0-2 10-10 2-14 8s-12 2-16-2-18 6-20-6z" fill="#ee3b3b" />
      <path d="M66 24c0-14 10-18 18-16 0 10-8 16-18 16z" fill="#3fb65f" />
      <Eye x={53} y={50} r={10} lid="#d9342b" droop={0.45} look={[-0.3, 0.3]} />
      <Eye x={77} y={50} r={10} lid="#d9342b" pupil={0.25} look={[0.3, -0.3]} />
      <path d="M2 80h126c-6 12-18 17-34 17H36c-16 0-28-5-34-17z" fill="#fff" />
    </Prop>
  </div>
{:else}
  <div class="flour">
    <Prop box="-70 -50 140 70">
      <TinyCard x={-44} y={-22} turn={-50} /><TinyCard x={4} y={-34} turn={14} />
      <TinyCard x={48} y={-20} turn={64} />
      <path
        d="M-58 8h.100M-66-8h.100M60 6h.100M68-10h.100M-22-44h.100M30-44h.100"
        stroke="#fff"
        stroke-width="9"
      />
    </Prop>
  </div>
  <div class="deck"><LivingDeck /></div>
  <div class="slipper">
    <Prop box="0 0 130 44">
      <Limb d="M4 30h56" colour="#7a3fd1" />
      <path d="M58 30h62c10 0 10 11 0 11H62c-8 0-10-11-4-11z" fill="#b9773f" />
      <path d="M84 30c0-22 40-20 42 0z" fill="#f2479b" />
      <circle cx="100" cy="12" r="8" fill="#fff" /><circle cx="60" cy="31" r="9" fill="#ffc9a3" />
    </Prop>
  </div>
{/if}
<div class={['nonna', { payoff }]}><div class="body"><CardArt card="impasta" /></div></div>

<style>
  .nonna {
    right: 10.6em;
    bottom: 0.9em;
    width: 6.6em;
    animation: act-enter 300ms var(--spring);
  }
  .nonna .body {
    animation: put-her-back-into-it 600ms infinite;
  }
  .payoff .body {
    animation: act-hop 200ms infinite alternate;
  }
  .slipper {
    right: 3.6em;
    bottom: 3.4em;
    width: 9em;
    transform: rotate(-26deg);
    transform-origin: 0 70%;
    animation: whack 600ms infinite;
  }
  .deck {
    right: 3.2em;
    bottom: 1.2em;
    width: 3.8em;
    animation: take-it 600ms infinite;
  }
  .flour {
    right: 0.6em;
    bottom: 1.4em;
    width: 9em;
    animation: puff 600ms infinite;
  }
  .dish {
    right: 1.6em;
    bottom: 1em;
    width: 8em;
    animation: act-pop 350ms var(--spring);
  }
  @keyframes put-her-back-into-it {
    45% {
      transform: rotate(-9deg);
    }
    60% {
      transform: rotate(9deg) scale(1.05, 0.92);
    }
  }
  @keyframes whack {
    45% {
      transform: rotate(-58deg);
    }
    58%,
    72% {
      transform: rotate(4deg);
    }
  }
  @keyframes take-it {
    30% {
      transform: translateX(1.6em) rotate(14deg);
    }
    52% {
      transform: none;
    }
    58%,
    72% {
      transform: scale(1.6, 0.4);
    }
  }
  @keyframes puff {
    0%,
    56% {
      opacity: 0;
      transform: scale(0.4);
    }
    62%,
    90% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: scale(1.3);
    }
  }
</style>
