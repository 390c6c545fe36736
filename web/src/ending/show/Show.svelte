<!-- Plays scenes in turn over the result. A scene is drawn in em, and at rest it is its own last frame. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import { playSound } from '../../sound';
  import { tapGuard } from '../../ui/tapGuard';
  import { called } from '../actor';
  import { words } from '../words';
  import Countdown from './Countdown.svelte';
  import Drawings from './Drawings.svelte';
  import Fine from './Fine.svelte';
  import Opening from './Opening.svelte';
  import Replay from './Replay.svelte';
  import { lengthMs, soundsOf, type Scene } from './scenes';

  interface Props {
    scenes: Scene[];
    /** With a TV in the room, the phones keep quiet. */
    audible: boolean;
    tv: boolean;
    /** It has got past a scene. */
    onseen: () => void;
    onend: () => void;
  }

  const { scenes, audible, tv, onseen, onend }: Props = $props();

  let at = $state(0);
  const scene = $derived(scenes[at]);
  const say = $derived(words());
  const spoken = $derived.by(() => {
    if (scene?.type === 'highlight') {
      const { title, line, detail = '' } = scene.highlight;
      return `${title}. ${line} ${detail}`;
    }
    if (scene?.type === 'drawings') return say.gallery.title;
    if (scene?.type === 'forfeit') {
      return `${say.forfeit.title({ who: called(scene.actor) })}. ${say.forfeit.pranks[scene.prank]}`;
    }
    if (scene?.type === 'place' && scene.isSharedWin) return t.result.sharedWin;
    const place = scene?.type === 'place' ? scene.places[scene.index] : undefined;
    return place ? `${say.place({ place: place.rank })}: ${place.actor.name}` : '';
  });

  function goTo(next: number): void {
    onseen();
    at = next;
  }

  /** A tap among the places goes straight to the winner. */
  function skipScene(): void {
    const crowning = scenes.findIndex((one) => one.type === 'place' && one.index === 0);
    goTo(scene?.type === 'place' ? Math.max(at + 1, crowning) : at + 1);
  }

  // Each state from the room makes the scenes anew, which must not wind their clock back.
  const isOver = $derived(scene === undefined);
  $effect(() => {
    const [next, current] = [at + 1, untrack(() => scene)];
    if (isOver || !current) return untrack(onend);
    const sounds = untrack(() => audible) ? soundsOf(current) : [];
    const timers = sounds.map(([ms, sound]) => setTimeout(() => playSound(sound), ms));
    timers.push(setTimeout(() => goTo(next), lengthMs(current)));
    return () => timers.forEach(clearTimeout);
  });

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) goTo(scenes.length);
  }
</script>

<svelte:window {onkeydown} />

{#if scene}
  {const kind = $derived(scene.type === 'highlight' ? scene.highlight.type : scene.type)}
  <section
    class={['show', kind, { tv }]}
    aria-label={say.show.title}
    data-scene={kind}
    data-crowning={scene.type === 'place' && scene.index === 0 ? '' : undefined}
  >
    <div class="set" aria-hidden="true">
      {#if scene.type === 'opening'}
        <Opening {...scene} />
      {:else if scene.type === 'highlight'}
        {#key at}<Replay highlight={scene.highlight} />{/key}
      {:else if scene.type === 'drawings'}
        {#key at}<Drawings exhibits={scene.exhibits} />{/key}
      {:else if scene.type === 'place'}
        <Countdown {...scene} />
      {:else}
        <Fine actor={scene.actor} prank={scene.prank} />
      {/if}
    </div>
    <p class="sr-only" role="status">{spoken}</p>
    <button
      type="button"
      class="anywhere"
      aria-label={say.show.next}
      {@attach tapGuard}
      onclick={skipScene}
    ></button>
    <button type="button" class="skip" {@attach tapGuard} onclick={() => goTo(scenes.length)}>
      {say.show.skip}<Icon name="skip" />
    </button>
  </section>
{/if}

<style>
  /* Its place is an area of the result's grid. */
  .show {
    --tint: #4a2a86;
    position: absolute;
    inset: 0 0 0.3rem;
    z-index: 2;
    grid-area: var(--show-area);
    overflow: clip;
    border: var(--outline);
    border-radius: 1.2rem;
    background:
      radial-gradient(#0000 25%, #0009),
      repeating-conic-gradient(at 50% 48%, #ffffff14 0 7.5deg, #fff0 0 15deg) var(--tint);
    container-type: size;
    transition: background-color 400ms;
  }
  .tv {
    inset: 0;
    grid-area: auto;
    border: 0;
    border-radius: 0;
  }
  .escape {
    --tint: #12629c;
  }
  .fight {
    --tint: #b3321f;
  }
  .drawings {
    --tint: #8a5429;
  }
  .place {
    --tint: #17694a;
  }
  .forfeit {
    --tint: #8f1d55;
  }
  .set {
    /* How far from the middle two people stand, how large they are, and how wide a card is. */
    --reach: 6.9em;
    --head: 7em;
    --card-width: 5.9em;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 1em 0.7em 2.2rem;
    font: 400 min(100cqw / 23, 100cqh / 29) / 1.05 var(--font-display);
    text-align: center;
  }
  @container (min-aspect-ratio: 5/4) {
    .set {
      --reach: 16em;
      --head: 10em;
      --card-width: 7.4em;
      padding: 0.8em 2em 1.2em;
      font-size: min(100cqw / 48, 100cqh / 25.5);
    }
  }
  .anywhere {
    position: absolute;
    inset: 0;
    width: 100%;
    outline-offset: -6px;
  }
  .skip {
    position: absolute;
    right: 0;
    bottom: 0;
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 2.75rem;
    padding-inline: 0.8rem;
    font: 400 1rem var(--font-display);
    outline-offset: -6px;
  }
</style>
