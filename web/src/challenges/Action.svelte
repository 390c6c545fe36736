<!-- The big button of a stage. It appears by itself, so it is guarded. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '../ui/Button.svelte';

  let props: ComponentProps<typeof Button> = $props();
</script>

<div><Button guard {...props} wide /></div>

<style>
  div {
    display: flex;
    flex: 1 1 auto;
    min-width: 0;
  }
  div > :global(button) {
    min-height: max(2.9rem, 2.3em);
    font-size: 1.35em;
  }
</style>
