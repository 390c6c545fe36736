<!-- An interlude. It builds for three beats, and then keeps moving for as long as the player takes. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { Company, Waiters } from './cast';
  import type { Interlude } from './performance';
  import Aim from './waits/Aim.svelte';
  import Give from './waits/Give.svelte';
  import Hide from './waits/Hide.svelte';
  import Name from './waits/Name.svelte';
  import Rescue from './waits/Rescue.svelte';

  const SCENES: Record<Interlude['about'], Component<Waiters>> = {
    aim: Aim,
    give: Give,
    hide: Hide,
    name: Name,
    rescue: Rescue,
  };
  const BEAT_MS = 3000;
  const LAST_BEAT = 2;
</script>

<script lang="ts">
  import { steps } from '../art/pace.svelte';
  import Boards from './Boards.svelte';
  import Startled from './props/Startled.svelte';
  import { storyOf, words } from './words';

  interface Props extends Company {
    interlude: Interlude;
    alive: boolean[];
  }

  const { interlude, alive, player, portrait }: Props = $props();

  const { about, seat, other, card, ended } = $derived(interlude);
  const Scene = $derived(SCENES[about]);
  const others = $derived([...alive.keys()].filter((each) => alive[each] && each !== seat));
  const seats = $derived.by(() => {
    if (about === 'hide') return [];
    return about === 'give' ? [other, seat] : [seat, other];
  });
  const story = $derived(storyOf(interlude));
  let beat = $state(0);
  const punchline = $derived(words().payoff[about === 'hide' ? 'hide' : 'give']);
  const casting = steps(1, () => about);

  $effect(() => {
    if (beat === LAST_BEAT) return;
    const next = setTimeout(() => beat++, BEAT_MS);
    return () => clearTimeout(next);
  });
</script>

{#snippet face(seat: number | null, startled = false)}
  {#if seat !== null}<Startled when={startled}>{@render portrait(seat)}</Startled>{/if}
{/snippet}

<Boards
  card={about === 'hide' ? 'previsione' : card}
  {seats}
  {player}
  line={ended ? punchline : (story[beat] ?? '')}
  {ended}
  aria-hidden="true"
  data-act={about}
  data-scene="interlude"
>
  {#if casting.reached > 0}<div class="lane"><Scene {interlude} {face} {others} /></div>{/if}
</Boards>
