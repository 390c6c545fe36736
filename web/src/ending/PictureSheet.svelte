<!-- The poster, to share where the browser can share a file, and to save anywhere. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import CardArt from '../art/CardArt.svelte';
  import Icon from '../art/Icon.svelte';
  import Logo from '../art/Logo.svelte';
  import Trophy from '../art/Trophy.svelte';
  import Button from '../ui/Button.svelte';
  import { download } from '../ui/download';
  import Sheet from '../ui/Sheet.svelte';
  import type { Exhibit } from './exhibits';
  import Face from './Face.svelte';
  import { featured, HEIGHT, paintPicture, WIDTH, type Models } from './picture';
  import { headlineOf, type Story } from './story';
  import { words } from './words';

  const { story, exhibits, onclose }: { story: Story; exhibits: Exhibit[]; onclose: () => void } =
    $props();

  const say = $derived(words().picture);
  const highlight = $derived(featured(story));
  const description = $derived(
    `${headlineOf(story, story.hero?.name ?? '')} ${highlight?.line ?? ''}`,
  );
  const actors = $derived(
    [...story.places.map(({ actor }) => actor), story.hero, highlight?.star, highlight?.foil]
      .filter((actor) => actor !== undefined)
      .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index),
  );
  let canvas: HTMLCanvasElement;
  let studio: HTMLElement;
  /** Made ahead, since a share must follow its tap at once. */
  let file: File | undefined = $state.raw();
  let problem: 'failed' | 'notShared' | undefined = $state();
  const canShare = $derived(
    file !== undefined && 'canShare' in navigator && navigator.canShare({ files: [file] }),
  );

  const model = (name: string): SVGSVGElement =>
    studio.querySelector(`[data-model="${name}"] svg`) as SVGSVGElement;

  onMount(async () => {
    const day = new Date();
    const models: Models = {
      logo: model('logo'),
      trophy: model('trophy'),
      card: model,
      face: ({ id }, out) => model(`${id} ${out}`),
    };
    // A card's drawing waits for its turn to be mounted.
    const edges = [...studio.querySelectorAll('.cut')];
    while (edges.some((edge) => edge.isConnected && !edge.firstElementChild))
      await new Promise(requestAnimationFrame);
    const picture = await paintPicture(canvas, story, exhibits[0], models, day).catch(() => null);
    // Swedish writes the local date and time in the order that sorts.
    const stamp = day.toLocaleString('sv').replace(/\D/g, '-');
    if (picture) file = new File([picture], `fatto-${stamp}.png`, { type: picture.type });
    else problem = 'failed';
  });

  async function share(picture: File): Promise<void> {
    try {
      await navigator.share({ files: [picture] });
    } catch (error) {
      const changedMind = error instanceof DOMException && error.name === 'AbortError';
      if (!changedMind) problem = 'notShared';
    }
  }
</script>

<Sheet title={say.title} {onclose}>
  <div role="img" aria-label={description}>
    <canvas width={WIDTH} height={HEIGHT} bind:this={canvas}></canvas>
  </div>
  {#if problem}<p class="alert" role="alert">{say[problem]}</p>{/if}
  <div class="buttons">
    {#if canShare}
      <Button guard onclick={() => file && share(file)}><Icon name="share" />{say.share}</Button>
    {/if}
    <Button
      tone={canShare ? 'paper' : 'yellow'}
      guard
      disabled={!file}
      onclick={() => file && download(file.name, file)}
    >
      <Icon name="download" />{say.save}
    </Button>
  </div>
  <div hidden bind:this={studio}>
    <span data-model="logo"><Logo /></span>
    <span data-model="trophy"><Trophy /></span>
    {#each new Set(['fatto', highlight?.card ?? 'fatto'] as const) as card (card)}
      <span data-model={card}><CardArt {card} /></span>
    {/each}
    {#each actors as actor (actor.id)}
      {#each [false, true] as out (out)}
        <span data-model="{actor.id} {out}"><Face {actor} {out} /></span>
      {/each}
    {/each}
  </div>
</Sheet>

<style>
  canvas {
    display: block;
    max-width: 100%;
    max-height: calc(100dvh - 11.5rem);
    margin: auto;
    border-radius: 0.6rem;
    background: var(--felt);
  }
  .buttons {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.6rem;
  }
</style>
