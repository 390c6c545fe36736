<!-- The owl's second sight is a telescope, which it pulls out until it pokes the sleeping deck. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import TinyCard from '../../art/parts/TinyCard.svelte';
  import type { Cast } from '../cast';
  import LivingDeck from '../props/LivingDeck.svelte';
  import Prop from '../props/Prop.svelte';
  import Startled from '../props/Startled.svelte';
  import Eye from '../../art/parts/Eye.svelte';

  const { doer, payoff }: Cast = $props();
</script>

<div class="doer">{@render doer()}</div>
{#if payoff}
  <div class="cards">
    <Prop box="-40 -22 80 44">
      <TinyCard x={-24} y={4} turn={-22} /><TinyCard x={24} y={4} turn={22} />
      <TinyCard x={0} y={-3} turn={0} />
    </Prop>
  </div>
{/if}
<div class={['victim', { payoff }]}>
  <LivingDeck asleep={!payoff} />
  {#if !payoff}<div class="shout" aria-hidden="true">Zzz</div>{/if}
</div>
<div class={['owl', { payoff }]}>
  <Startled when={payoff}><CardArt card="previsione" /></Startled>
</div>
<div class="telescope">
  {#each [2, 1, 0] as tube (tube)}
    <div class="tube" style:--tube={tube}>
      {#if tube === 2}
        <div class="lens">
          <Prop box="-22 -22 44 44">
            <circle r="20" fill="#ffc933" />
            <Eye
              x={0}
              y={0}
              r={15}
              lid="#8a5229"
              droop={payoff ? 0 : 0.3}
              pupil={payoff ? 0.2 : 0.45}
              look={[0.35, 0.15]}
              white="#ff9ad5"
            />
          </Prop>
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .owl {
    bottom: 0.9em;
    left: 5.4em;
    width: 6.4em;
    animation: act-enter 300ms var(--spring);
  }
  .owl.payoff {
    animation: act-tremble 50ms infinite alternate;
  }
  .telescope {
    inset: auto 6.2em 4.8em 9.5em;
    transform-origin: 0 50%;
    animation: sag 900ms 1.5s ease-in-out infinite alternate;
  }
  .tube {
    left: calc(var(--tube) * 33%);
    width: 34%;
    height: calc(1em + var(--tube) * 0.4em);
    border: 0.16em solid var(--ink);
    border-radius: 0.25em;
    background: linear-gradient(#ffe98a 35%, #ffc933 0 75%, #e3a35c 0);
    translate: 0 -50%;
    animation: extend 250ms calc(250ms + var(--tube) * 400ms) var(--spring) backwards;
  }
  .lens {
    top: calc(50% - 1.6em);
    right: -1.6em;
    width: 3.2em;
  }
  .victim {
    width: 4em;
    animation: snore 800ms ease-in-out infinite alternate;
  }
  .victim.payoff {
    animation: act-hop 110ms infinite alternate;
  }
  .shout {
    top: -0.6em;
    right: 0;
    font-size: 1.3em;
    rotate: -12deg;
  }
  .cards {
    right: 0.2em;
    bottom: 5.4em;
    width: 5.4em;
    animation: act-pop 300ms var(--spring);
  }
  @keyframes extend {
    from {
      opacity: 0;
      transform: translateX(-100%);
    }
  }
  @keyframes sag {
    to {
      transform: rotate(7deg) scaleX(1.06);
    }
  }
  @keyframes snore {
    to {
      transform: rotate(5deg) scale(1.08, 0.92);
    }
  }
</style>
