<script lang="ts">
  const { text, colour }: { text: string; colour: string } = $props();
</script>

<span style:background="var(--{colour})">{text}</span>

<style>
  span {
    padding: 0.1em 0.5em;
    border: 2px solid var(--ink);
    border-radius: 0.6em;
    color: var(--ink);
    font: 400 0.85rem/1.15 var(--font-display);
    letter-spacing: 0.03em;
  }
</style>
