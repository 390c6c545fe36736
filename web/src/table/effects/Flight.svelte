<!-- A card on its way across the table. -->
<script lang="ts">
  import CardBack from '../../art/CardBack.svelte';
  import CardFace from '../../art/CardFace.svelte';
  import type { FlightCue } from './cues';
  import { locate, type Anchor } from './motion';

  let { cue, ondone }: { cue: FlightCue; ondone: () => void } = $props();

  function at(anchor: Anchor, scale: number, degrees: number): Keyframe {
    const { x, y } = locate(anchor);
    const size = anchor.startsWith('seat') ? scale * 0.45 : scale;
    const transform = `translate(${x}px, ${y}px) scale(${size}) rotate(${degrees}deg)`;
    return { transform, opacity: 1, easing: 'ease-in-out' };
  }

  function fly(node: HTMLElement): void {
    const { from, via, to } = cue;
    const pause = via
      ? [
          { ...at(via, 1.3, -4), offset: 0.22 },
          { ...at(via, 1.35, 2), offset: 0.68 },
        ]
      : [];
    const end = at(to, 0.8, 12);
    const frames = [at(from, 0.9, -8), ...pause, { ...end, offset: 0.92 }, { ...end, opacity: 0 }];
    node.animate(frames, { duration: via ? 1150 : 520 }).onfinish = ondone;
  }
</script>

<span data-flight={cue.card ?? 'back'} {@attach fly}>
  {#if cue.card}<CardFace card={cue.card} decorative />{:else}<CardBack />{/if}
</span>

<style>
  span {
    position: absolute;
    top: calc(var(--hand-card) * -0.7);
    left: calc(var(--hand-card) * -0.5);
    width: var(--hand-card);
    border-radius: 9%;
    box-shadow: 0 0.5rem 1rem rgb(0 0 0 / 0.45);
    opacity: 0;
  }
</style>
