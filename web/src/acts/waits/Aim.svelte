<!-- The card's mascot looks a line-up over through a sight, which grows until it takes in everyone. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import { steps } from '../../art/pace.svelte';
  import type { Waiters } from '../cast';
  import Prop from '../props/Prop.svelte';

  const { interlude, face, others }: Waiters = $props();

  const MOST = 8;
  const arriving = steps(MOST, () => null);
</script>

<div class="doer">{@render face(interlude.seat)}</div>
<div class="mascot"><CardArt card={interlude.card} /></div>
<div class="suspects" style:--each="{others.length > 3 ? 3 : 4}em">
  {#each others.slice(0, arriving.reached) as other, index (other)}
    <div class="body" style:--index={index}>{@render face(other, true)}</div>
  {/each}
</div>
<div class="sight">
  <div class="body">
    <Prop box="-30 -30 60 60">
      {#each [['#fff', 6], ['#e8283c', 3]] as const as [stroke, width] (stroke)}
        <path
          d="M0-22a22 22 0 1 0 .100 0M0-29v14M0 29V15M-29 0h14M29 0H15"
          {stroke}
          stroke-width={width}
        />
      {/each}
    </Prop>
  </div>
</div>

<style>
  .mascot {
    bottom: 1em;
    left: 5em;
    width: 5.8em;
    animation: act-rock 650ms infinite alternate ease-in-out;
  }
  .suspects {
    right: 0.6em;
    bottom: 1.5em;
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
    width: 12.4em;
  }
  .suspects .body {
    width: var(--each);
    margin-top: -0.5em;
    animation: duck 1.3s calc(var(--index) * -410ms) infinite;
  }
  .sight {
    right: 3.8em;
    bottom: 1.2em;
    width: 6em;
    animation: sweep 1.3s infinite alternate ease-in-out;
  }
  .sight .body {
    transform-origin: 50% 50%;
    animation:
      grow 9s ease-in,
      waver 470ms infinite alternate ease-in-out;
  }
  @keyframes duck {
    15% {
      transform: scale(1.15, 0.55);
    }
    35% {
      transform: none;
    }
  }
  @keyframes sweep {
    from {
      translate: -3.6em 0;
    }
    to {
      translate: 3.6em 0;
    }
  }
  @keyframes waver {
    to {
      translate: 0 1.2em;
    }
  }
  @keyframes grow {
    from {
      scale: 0.6;
    }
  }
</style>
