<!-- The three sheep cannot agree on what they came for, and their placard spins ever faster through the box. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { CARDS } from '../../art/palette';
  import Bianche from '../cards/Bianche.svelte';
  import type { Waiters } from '../cast';
  import Sweat from '../props/Sweat.svelte';

  const { interlude, face }: Waiters = $props();

  const WANTED = CARDS.filter((card) => card !== 'fatto');
  let turns = $state(-1);

  $effect(() => {
    if (prefersReducedMotion.current) return;
    const next = setTimeout(() => turns++, Math.max(900 - turns * 50, 400));
    return () => clearTimeout(next);
  });
</script>

<Bianche payoff={false} wanted={WANTED[turns % WANTED.length] ?? null}>
  {#snippet doer()}{@render face(interlude.seat)}{/snippet}
  {#snippet victim()}{@render face(interlude.other, true)}<Sweat />{/snippet}
</Bianche>
