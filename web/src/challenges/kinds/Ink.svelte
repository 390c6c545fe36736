<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import Grid from '../board/Grid.svelte';
  import Keys from '../board/Keys.svelte';
  import { giveUnlessRepeated, markOfStep, type KindProps } from '../board/play';
  import { sizeToFit } from '../board/shrink';
  import Tile from '../board/Tile.svelte';

  let { scene, play }: KindProps<'ink'> = $props();

  const INKS = ['#ff5c52', '#ffe14d', '#4fdc5c', '#54b4ff'];
  const size = $derived(sizeToFit(t.challenges.colours, 6.5));
</script>

<Grid count={scene.words.length} aspect={2.1} grow={1.7}>
  {#snippet cell(step)}
    {const [word = 0, ink = 0] = $derived(scene.words[step] ?? [])}
    <Tile mark={markOfStep(play, step)}>
      <span style:color={INKS[ink]} style:font-size={size}>{t.challenges.colours[word]}</span>
    </Tile>
  {/snippet}
</Grid>
<Keys
  {play}
  count={INKS.length}
  columns={2}
  aspect={2.2}
  describe={(ink) => ({ colour: INKS[ink] })}
  onpress={(ink) => giveUnlessRepeated(play, ink)}
>
  {#snippet face(ink)}<span style:font-size={size}>{t.challenges.colours[ink]}</span>{/snippet}
</Keys>
