<!-- One tile of a picker: a picture over a name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Name from '../../ui/Name.svelte';

  interface Props extends HTMLButtonAttributes {
    name: string;
    /** What a screen reader adds to the name, in place of the picture. */
    detail?: string;
    /** Takes the focus when the picker opens. */
    first: boolean;
    children: Snippet;
  }

  let { name, detail, first, children, ...rest }: Props = $props();
</script>

<button type="button" data-first={first || undefined} {...rest}>
  <span class="picture">{@render children()}</span>
  <span class="name" aria-hidden="true"><Name {name} /></span>
  <span class="sr-only">{detail ? `${name}, ${detail}` : name}</span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.1rem;
    min-width: 0;
    padding: 0.25rem 0 0.15rem;
    border: 2px solid var(--ink);
    border-radius: 0.7rem;
    background: #fff;
    box-shadow: 0 2px 0 var(--ink);
    outline-offset: 0;
  }
  button:hover {
    background: var(--yellow);
  }
  .picture {
    width: min(var(--picture), 76%);
  }
  .name {
    max-width: 100%;
    padding: 0 1px;
    font: 400 1em/1.15 var(--font-display);
  }
</style>
