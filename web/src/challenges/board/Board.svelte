<!-- Shows a scene with the component of its kind: in a column, or in a row if the box is wide. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { tapGuard } from '../../ui/tapGuard';
  import { downloadedKinds, downloadKinds } from './download.svelte';
  import { keyboard } from './keyboard';
  import type { KindProps } from './play';

  let { scene, play, playing = false }: KindProps & { playing?: boolean } = $props();

  const Kind = $derived(downloadedKinds()?.[scene.type] as Component<KindProps> | undefined);

  /** A screen reader starts with the question, if the kind has one in words. */
  function takeFocus(board: HTMLElement): void {
    (board.querySelector<HTMLElement>('[tabindex]') ?? board).focus({ preventScroll: true });
  }
</script>

<div class="box">
  {#if Kind}
    <div
      class="board"
      tabindex="-1"
      data-kind={scene.type}
      {@attach playing && tapGuard}
      {@attach playing && keyboard}
      {@attach playing && takeFocus}
    >
      <Kind {scene} {play} />
    </div>
  {:else}
    <Lazy load={downloadKinds} inline />
  {/if}
</div>

<style>
  .box {
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
    container: board / size;
  }
  .board {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    height: 100%;
  }
  @container board (aspect-ratio > 1.5) {
    .board {
      flex-direction: row;
    }
  }
</style>
