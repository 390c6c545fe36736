<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import Keys from '../board/Keys.svelte';
  import { giveUnlessRepeated, type KindProps } from '../board/play';
  import Trail from '../board/Trail.svelte';

  let { scene, play }: KindProps<'sequence'> = $props();

  const SHAPES = ['star', 'bolt', 'crown', 'smile'] as const;
  const COLOURS = ['var(--yellow)', 'var(--blue)', '#ff8fb8', '#1fcfb2'];
</script>

<Trail {play} grow={0.35}>
  {#snippet face(pad)}
    <span style:color={COLOURS[pad]}><Icon name={SHAPES[pad] ?? 'star'} /></span>
  {/snippet}
</Trail>
<Keys
  {play}
  count={SHAPES.length}
  columns={2}
  describe={(pad) => ({
    label: t.challenges.pads[pad],
    colour: COLOURS[pad],
    look: play.frame === null ? undefined : pad === scene.lit ? 'lit' : 'dim',
  })}
  onpress={(pad) => giveUnlessRepeated(play, pad)}
>
  {#snippet face(pad)}<b><Icon name={SHAPES[pad] ?? 'star'} /></b>{/snippet}
</Keys>

<style>
  span,
  b {
    display: grid;
  }
  span {
    font-size: 0.85em;
  }
  b {
    font-size: 1.3em;
  }
</style>
