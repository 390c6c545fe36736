<!-- A scene's name, on a ribbon. -->
<script lang="ts">
  const { text, note }: { text: string; note?: string } = $props();
</script>

<header>
  <b style:--letters={text.length}>{text}</b>
  {#if note}<span>{note}</span>{/if}
</header>

<style>
  header {
    display: grid;
    justify-items: center;
    rotate: -2deg;
    animation: unfurl 400ms var(--spring);
  }
  b,
  span {
    padding: 0.1em 0.5em;
    border: 0.09em solid var(--ink);
    border-radius: 0.35em;
    background: var(--yellow);
    box-shadow: 0 0.1em 0 var(--ink);
    color: var(--ink);
  }
  b {
    font-size: min(2em, var(--reach) * 5.2 / var(--letters));
    font-weight: 400;
  }
  span {
    margin-top: -0.25em;
    background: var(--paper);
    font-size: 1.1em;
  }
  @container (min-aspect-ratio: 5/4) {
    header {
      grid-auto-flow: column;
      place-content: center;
      align-items: center;
      gap: 0.6em;
      font-size: 1.3em;
    }
  }
  @keyframes unfurl {
    from {
      translate: -30em 0;
    }
  }
</style>
