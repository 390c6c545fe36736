<!-- Takes its share of a flex box, and sets its text as large as fits there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `most` is the largest size, in em. */
  let { most, children }: { most: number; children: Snippet } = $props();

  const LEAST = 0.6;
  /** Down to this size the text shrinks, sooner than break a long word. */
  const LEAST_FOR_A_WORD = 0.85;
  /** What is tilted may stick out by this much. */
  const TILT_PX = 3;

  function fit(box: HTMLElement): () => void {
    const content = box.firstElementChild as HTMLElement;
    const resize = (): void => {
      for (let size = most; size >= LEAST; size *= 0.95) {
        content.style.fontSize = `${size}em`;
        content.style.overflowWrap = size > LEAST_FOR_A_WORD ? 'normal' : '';
        const isTooWide = content.scrollWidth > content.clientWidth + TILT_PX;
        if (content.offsetHeight <= box.clientHeight && !isTooWide) break;
      }
      // A text of many short lines may not fit at any size that can be read.
      const isCut = content.offsetHeight > box.clientHeight;
      box.style.overflowY = isCut ? 'auto' : '';
    };
    const sizes = new ResizeObserver(resize);
    const texts = new MutationObserver(resize);
    sizes.observe(box);
    texts.observe(content, { subtree: true, childList: true, characterData: true });
    void document.fonts.ready.then(resize);
    return () => {
      sizes.disconnect();
      texts.disconnect();
    };
  }
</script>

<div class="box" {@attach fit}><div class="content">{@render children()}</div></div>

<style>
  .box {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-self: stretch;

    min-width: 0;
    min-height: 0;
  }
  .content {
    flex: none;
    margin-block: auto;
    padding-bottom: 0.3em;
    overflow-wrap: anywhere;
  }
</style>
