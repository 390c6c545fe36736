<!-- Which of a new game's bots are characters. Folded away until asked for, and then downloaded. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { castOf, type Opponents } from '../room/seats';
  import Fold from '../ui/Fold.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { Character } from '../wire';

  interface Props {
    bots: Opponents;
    /** How many bots there are seats for. */
    most: number;
    onchange: (change: Pick<Opponents, 'count' | 'characters'>) => void;
  }

  const { bots, most, onchange }: Props = $props();

  const cast = $derived(castOf(bots));
  let opened = $state(false);

  /** A character takes a plain bot's seat while there is one, and gives it back if others are plain. */
  function change(character: Character, seated: boolean): void {
    const characters = seated ? [...cast, character] : cast.filter((other) => other !== character);
    const count = cast.length < bots.count ? bots.count : characters.length;
    onchange({ count, characters });
  }
</script>

<Fold
  title={t.opponents.title}
  icon="star"
  note={cast.length > 0 && `${cast.length}`}
  onopen={() => (opened = true)}
>
  {#if opened}
    <Lazy inline load={() => import('./Picker.svelte')}>
      {#snippet children(Picker)}
        <Picker seated={cast} full={cast.length >= most} onchange={change} />
      {/snippet}
    </Lazy>
  {/if}
</Fold>
