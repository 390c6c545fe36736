<!-- The raccoon tiptoes up to the hand, and is a lamp whenever its victim looks round. -->
<script lang="ts">
  import Raccoon from '../../art/drawings/Grazie.svelte';
  import Sticker from '../../art/parts/Sticker.svelte';
  import type { Cast } from '../cast';
  import Prop from '../props/Prop.svelte';

  const { doer, victim, fan, payoff }: Cast = $props();
</script>

<div class="doer">{@render doer()}</div>
<div class={['victim', { payoff }]}>
  {@render victim()}
  <div class="shout" aria-hidden="true">{payoff ? '!!' : '?'}</div>
</div>
<div class={['raccoon', { payoff }]}>
  <div class="body">
    <Sticker><Raccoon bare={!payoff} /></Sticker>
    {#if !payoff}
      <div class="lampshade">
        <Prop box="0 0 110 84">
          <path d="M88 62v16" /><circle cx="88" cy="80" r="4" fill="#ffc933" />
          <path d="M28 4h54l24 58H4z" fill="#ffe98a" />
          <path d="M42 4 32 62M68 4l10 58" stroke="#e3a35c" stroke-width="2" />
          <path
            d="M4 62q6 12 13 0 6 12 13 0 6 12 12 0 7 12 13 0 6 12 13 0 6 12 12 0 7 12 13 0 6 12 13 0z"
            fill="#f2479b"
          />
        </Prop>
      </div>
    {/if}
  </div>
</div>
{@render fan()}

<style>
  .raccoon {
    right: 12em;
    bottom: 0.9em;
    width: 6.3em;
    animation: creep 2.2s ease-in-out;
  }
  .body {
    animation: tiptoe 2.2s infinite;
  }
  .lampshade {
    top: 0.1em;
    left: -0.1em;
    width: 5.8em;
    opacity: 0;
    animation: disguise 2.2s infinite;
  }
  :global(.held) .lampshade {
    opacity: 1;
  }
  .victim {
    animation: look-round 2.2s infinite;
  }
  .shout {
    top: -0.35em;
    left: -0.2em;
    font-size: 2.4em;
    animation: suspect 2.2s infinite;
  }
  .payoff .shout {
    animation: act-pop 200ms var(--spring);
  }
  .victim.payoff {
    animation: act-hop 120ms infinite alternate;
  }
  .raccoon.payoff {
    animation: leg-it 1.3s ease-in forwards;
  }
  .payoff .body {
    animation: act-hop 90ms infinite alternate;
  }
  @keyframes creep {
    from {
      transform: translateX(-7em);
    }
    30%,
    68% {
      transform: translateX(-1.4em);
    }
  }
  @keyframes tiptoe {
    7%,
    22%,
    77%,
    92% {
      transform: translateY(-0.6em) rotate(11deg);
    }
    15%,
    85% {
      transform: rotate(3deg) scale(1.06, 0.9);
    }
    30%,
    68% {
      transform: scale(0.92, 1.04);
    }
  }
  @keyframes disguise {
    26%,
    74% {
      opacity: 0;
      transform: translateY(-4em) rotate(-30deg);
    }
    32%,
    68% {
      opacity: 1;
      transform: none;
    }
  }
  @keyframes look-round {
    26%,
    72% {
      transform: none;
    }
    32%,
    66% {
      transform: translateY(-0.4em) rotate(-16deg) scale(1.1);
    }
  }
  @keyframes suspect {
    0%,
    28%,
    72%,
    100% {
      opacity: 0;
    }
    32%,
    66% {
      opacity: 1;
    }
  }
  @keyframes leg-it {
    12% {
      transform: translateX(3em) rotate(14deg);
    }
    30%,
    55% {
      transform: translateX(0.5em) scale(1.1);
    }
    to {
      transform: translateX(-16em) rotate(-20deg);
    }
  }
</style>
