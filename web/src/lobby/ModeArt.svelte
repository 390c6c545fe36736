<!-- The cards that can save a player in a mode. -->
<script lang="ts">
  import CardFace from '../art/CardFace.svelte';
  import ChallengeBack from '../art/ChallengeBack.svelte';
  import type { Mode } from '../wire';

  const { mode }: { mode: Mode } = $props();
</script>

<span class="hand" aria-hidden="true">
  {#if mode !== 'challenges_only'}<span><CardFace card="cartina" plain decorative /></span>{/if}
  {#if mode !== 'cartine_only'}<span><ChallengeBack /></span>{/if}
</span>

<style>
  .hand {
    display: flex;
  }
  .hand > span {
    width: 2.3rem;
    rotate: -7deg;
  }
  .hand > span + span {
    margin-left: -0.5rem;
    rotate: 9deg;
  }
</style>
