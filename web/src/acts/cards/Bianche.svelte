<!-- One sheep begs. Three come in hats, say what they want, and shake it out of their victim. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import { CARD_COLOURS, INK } from '../../art/palette';
  import type { Cast } from '../cast';
  import Prop from '../props/Prop.svelte';
  import Shades from '../props/Shades.svelte';

  const { doer, victim, payoff, wanted }: Omit<Cast, 'fan' | 'owed'> = $props();
</script>

<div class="doer">{@render doer()}</div>
<div class={['victim', { payoff }]}><div class="body">{@render victim()}</div></div>
<div class="placard">
  <div class="sign" style:background={wanted ? CARD_COLOURS[wanted] : undefined}>
    {#if wanted}<CardArt card={wanted} />{:else}<div class="shout" aria-hidden="true">?</div>{/if}
  </div>
</div>
{#each [2, 1, 0] as rank (rank)}
  <div class="sheep" style:--rank={rank}>
    <div class="body">
      <CardArt card="bianca" />
      <div class="shades"><Shades /></div>
      <div class="hat">
        <Prop box="0 0 90 42">
          <path d="M20 32 26 4c8-2 12 4 19 4s11-6 19-4l6 28z" fill="#4a4560" />
          <path d="M22 22h46l2 10H20z" fill="#ee3b3b" />
          <path d="M2 30c20 4 66 4 86 0-4 14-82 14-86 0z" fill={INK} />
        </Prop>
      </div>
    </div>
  </div>
{/each}

<style>
  .sheep {
    right: calc(5.8em + var(--rank) * 3.7em);
    bottom: 0.9em;
    width: 5.2em;
    animation: close-in 1.2s calc(var(--rank) * 120ms) steps(4) backwards;
  }
  .sheep .body {
    animation: act-rock 300ms infinite alternate;
  }
  .shades {
    top: 1.8em;
    left: 1.2em;
    width: 2.8em;
  }
  .hat {
    top: -0.2em;
    left: 0.6em;
    width: 4em;
    rotate: 8deg;
  }
  .placard {
    right: 5.7em;
    bottom: 2em;
    width: 0.3em;
    height: 3.4em;
    background: var(--ink);
    rotate: 4deg;
    animation: act-pop 300ms 900ms var(--spring) backwards;
  }
  .sign {
    bottom: 90%;
    left: -1.3em;
    width: 2.9em;
    height: 2.9em;
    border: 0.16em solid var(--ink);
    border-radius: 0.4em;
    background: #fff;
  }
  .shout {
    inset: 0;
    font-size: 2.4em;
    text-align: center;
  }
  .victim {
    transform: rotate(10deg) scale(0.85);
    animation: cower 1.4s;
  }
  .victim .body {
    transform-origin: 50% 50%;
    animation: act-tremble 50ms infinite alternate;
  }
  .victim.payoff {
    transform: translateY(-1.4em);
    transition: transform 200ms;
  }
  .payoff .body {
    transform: rotate(180deg);
    transition: transform 200ms;
    animation: act-hop 70ms infinite alternate;
  }
  @keyframes close-in {
    from {
      transform: translateX(-9em);
    }
  }
  @keyframes cower {
    from {
      transform: none;
    }
  }
</style>
