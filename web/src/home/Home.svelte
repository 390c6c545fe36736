<script lang="ts">
  import { playBots } from '../room/solo';
  import Button from '../ui/Button.svelte';
</script>

<main><Button onclick={() => playBots('medium', 3)}>FATTO!</Button></main>
