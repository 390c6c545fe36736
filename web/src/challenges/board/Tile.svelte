<!-- One step of an answer. Its border tells how it stands, as well as its colour. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mark } from './play';

  let { mark, children }: { mark: Mark; children: Snippet } = $props();
</script>

<span class="tile {mark}" aria-current={mark === 'next' ? 'step' : undefined}>
  {@render children()}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    border: max(2px, 0.1em) solid transparent;
    border-radius: 0.4em;
    background: var(--ink);
    color: var(--cream);
    white-space: nowrap;
    forced-color-adjust: none;
    transition: scale 120ms var(--spring);
  }
  .next {
    z-index: 1;
    border-color: #fff;
    scale: 1.04;
  }
  .done {
    scale: 0.78;
  }
  .right {
    border-bottom-color: var(--green);
  }
  .wrong {
    border-color: var(--red);
    border-style: dashed;
    rotate: -5deg;
  }
</style>
