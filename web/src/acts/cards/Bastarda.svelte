<!-- The goose runs its victim down, and the extra turns land on them. -->
<script lang="ts">
  import Goose from '../../art/drawings/Bastarda.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sticker from '../../art/parts/Sticker.svelte';
  import type { Cast } from '../cast';
  import Prop from '../props/Prop.svelte';
  import Streaks from '../props/Streaks.svelte';
  import { words } from '../words';

  const { doer, victim, payoff, owed }: Cast = $props();
</script>

{#snippet legs(colour: string)}
  <div class="legs">
    <Prop box="-30 -30 60 60">
      <Limb d="M10 25H0V-25h-10M25-10V0h-50v10" {colour} />
    </Prop>
  </div>
{/snippet}

{#if !payoff}<Streaks />{/if}
<div class="doer">{@render doer()}</div>
<div class={['victim', { payoff }]}>
  {#if !payoff}{@render legs('#fff')}{/if}
  <div class="body">{@render victim()}</div>
</div>
<div class={['goose', { payoff }]}>
  {#if !payoff}{@render legs('#ff9d1f')}{/if}
  <div class="body"><Sticker><Goose bare /></Sticker></div>
  {#if !payoff}<div class="shout honk" aria-hidden="true">{words().honk}</div>{/if}
</div>
{#if payoff}
  <div class="weight">
    <Prop box="0 0 100 76">
      <circle cx="50" cy="12" r="9" stroke-width="6" />
      <path d="M18 18h64l16 56H2z" fill="#4a4560" />
    </Prop>
    <div class="shout" aria-hidden="true">×{owed}</div>
  </div>
{/if}

<style>
  .doer {
    animation: act-hop 260ms infinite alternate;
  }
  .legs {
    bottom: -1.4em;
    left: calc(50% - 1.9em);
    width: 3.4em;
    transform-origin: 50% 50%;
    animation: act-spin 280ms linear infinite;
  }
  .goose {
    right: 8.4em;
    bottom: 1.9em;
    width: 5.8em;
    animation:
      act-enter 350ms ease-out,
      gain 1.1s 350ms ease-in-out infinite;
  }
  .goose .body {
    rotate: 10deg;
    animation: act-hop 110ms infinite alternate;
  }
  .honk {
    top: 1.3em;
    right: 88%;
    font-size: 1.4em;
    rotate: -12deg;
    animation: act-pop 550ms var(--spring) infinite;
  }
  .victim {
    bottom: 2.3em;
    width: 4.2em;
    animation: flee 1.1s 350ms ease-in-out infinite;
  }
  .victim .body {
    rotate: 10deg;
    animation: act-hop 90ms infinite alternate;
  }
  .goose.payoff {
    bottom: 1em;
    animation: act-rock 130ms infinite alternate;
  }
  .victim.payoff {
    bottom: 1.5em;
    transform: scale(1.25, 0.4);
    animation: flatten 340ms ease-in;
  }
  .victim.payoff .body {
    rotate: none;
    animation: none;
  }
  .weight {
    right: 0.2em;
    bottom: 2.9em;
    width: 5.2em;
    animation: act-drop 320ms ease-in;
  }
  .weight .shout {
    inset: auto 0 0.1em;
    font-size: 2.4em;
    text-align: center;
  }
  @keyframes gain {
    25% {
      transform: translateX(-1.5em) rotate(-12deg);
    }
    55% {
      transform: translateX(3.6em) rotate(22deg);
    }
  }
  @keyframes flee {
    25%,
    45% {
      transform: translateX(-1.6em);
    }
    62% {
      transform: translate(0.4em, -2.2em) rotate(14deg) scale(0.9, 1.15);
    }
  }
  @keyframes flatten {
    0%,
    80% {
      transform: none;
    }
  }
</style>
