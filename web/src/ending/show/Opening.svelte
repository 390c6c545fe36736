<!-- A game's winner is no secret, so it opens the show. A night's is kept for the end. -->
<script lang="ts">
  import type { Actor } from '../actor';
  import type { Story } from '../story';
  import { words } from '../words';
  import Spotlight from './Spotlight.svelte';

  const { of, hero, headline }: { of: Story['of']; hero?: Actor; headline: string } = $props();
  const say = $derived(words().show);
  const text = $derived(of === 'night' ? say.nightOver : headline);
</script>

<Spotlight actor={of === 'night' ? undefined : hero} cup>
  <p class="loud" style:--letters={text.length}>{text}</p>
  <p>{of === 'night' ? say.nightAhead : say.gameAhead}</p>
</Spotlight>

<style>
  p {
    font-size: 1.6em;
  }
  .loud {
    color: var(--yellow);
    font-size: clamp(2em, var(--reach) * 5.6 / var(--letters), 3.3em);
  }
</style>
