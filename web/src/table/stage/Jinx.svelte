<!-- The player's own owl, on the bare felt beside the piles, where no move's control ever comes. -->
<script lang="ts">
  import Owl from '../../acts/props/Owl.svelte';
  import { words } from '../../acts/words';
  import type { Roost } from './roost.svelte';

  let { roost }: { roost: Roost } = $props();
</script>

<!-- It stays once its owl has flown, and so keeps the focus. -->
<button type="button" aria-disabled={!roost.ready} data-jinx onclick={() => roost.jinx()}>
  <span class="bird"><Owl /></span>
  <span class="label">{words().jinx}</span>
</button>

<style>
  button {
    position: absolute;
    right: max(0px, 50% - var(--pile) - var(--gap) / 2 - 5.2rem);
    bottom: calc(var(--caption) + var(--below));
    display: grid;
    justify-items: center;
    width: clamp(3.1rem, 50% - var(--pile) - var(--gap) / 2 - 0.6rem, 4.4rem);
    transition: opacity 200ms;
    animation: arrive 300ms var(--spring);
  }
  .bird {
    width: 78%;
    margin-bottom: -0.2rem;
    transition: scale 200ms;
  }
  .label {
    min-width: 100%;
    padding: 0.3em 0.1em;
    border: 2px solid var(--ink);
    border-radius: 0.6em;
    background: var(--purple);
    box-shadow: 0 2px 0 var(--ink);
    font: 400 clamp(0.8rem, 4cqw, 1.1rem) / 1 var(--font-display);
    white-space: nowrap;
  }
  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.35;
  }
  [aria-disabled='true'] .bird {
    scale: 0;
  }
  /* Under the caption, which is then beside the piles. */
  @container (height < 10rem) {
    button {
      right: 0;
      bottom: 0;
      display: flex;
      align-items: center;
      width: auto;
      height: 2.2rem;
    }
    .bird {
      width: 1.8rem;
      margin: 0 0.1rem 0 0;
    }
    .label {
      min-width: 3.4rem;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.4;
    }
  }
</style>
