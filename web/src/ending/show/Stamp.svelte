<!-- A word or a figure that is slammed on a scene. -->
<script lang="ts">
  const { text, atMs }: { text: string; atMs: number } = $props();
</script>

<b style:animation-delay="{atMs}ms">{text}</b>

<style>
  b {
    display: inline-block;
    padding: 0.05em 0.35em;
    border: 0.09em solid var(--ink);
    border-radius: 0.3em;
    background: var(--green);
    box-shadow: 0 0 0 0.07em #fff;
    color: var(--ink);
    font-weight: 400;
    white-space: nowrap;
    rotate: -6deg;
    animation: stamp 250ms ease-in backwards;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 3;
      rotate: 12deg;
    }
  }
</style>
