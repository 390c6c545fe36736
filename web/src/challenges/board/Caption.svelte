<!-- The line above a board. -->
<script lang="ts">
  let { title, text = '' }: { title: string; text?: string } = $props();
</script>

<p><b>{title}</b> {text}</p>

<style>
  p {
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
  }
  b {
    margin-right: 0.3em;
    color: var(--yellow);
    font: 400 1.15em/1 var(--font-display);
  }
</style>
