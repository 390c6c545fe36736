<!-- The purple box in which a challenge is played. It fills its parent, and its text scales with it. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  let { children, ...attributes }: HTMLAttributes<HTMLElement> = $props();
</script>

<section {...attributes}><div class="stage">{@render children?.()}</div></section>

<style>
  section {
    --text: var(--cream);
    --text-soft: var(--purple-light);
    --focus: #fff;
    position: relative;
    flex: 1;
    width: 100%;
    height: 100%;
    min-height: 0;
    overflow: clip;
    border: var(--outline);
    border-radius: calc(var(--radius) * 1.3);
    background:
      radial-gradient(transparent 20%, #1b0b3a),
      repeating-conic-gradient(#ffffff14 0 9deg, #fff0 0 18deg),
      var(--arena-ground, var(--purple-dark));
    color: var(--text);
    container: challenge / size;
  }
  .stage {
    --fitted: min(4.6cqw, 2.9cqh);
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    max-width: 52em;
    height: 100%;
    margin: auto;
    padding: 0.6em 0.6em 0.75em;
    font-size: var(--arena-type, clamp(0.875rem, var(--fitted), 1.3rem));
  }
  @container challenge (aspect-ratio > 1.3) {
    .stage {
      --fitted: min(2.3cqw, 4.4cqh);
      gap: 0.3em;
      padding-top: 0.4em;
    }
  }
</style>
