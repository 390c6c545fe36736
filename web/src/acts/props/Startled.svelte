<!-- Opens wide every eye that is drawn inside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setStartled } from '../../art/parts/mood';

  const { when, children }: { when: boolean; children: Snippet } = $props();
  setStartled(() => when);
</script>

{@render children()}
