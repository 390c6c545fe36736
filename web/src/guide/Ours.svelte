<!-- The badge of a rule that is ours and not printed. -->
<script lang="ts">
  import { guideWords } from './words';
</script>

<span>{guideWords().ours}</span>

<style>
  span {
    padding: 0.1em 0.5em;
    border-radius: 0.5em;
    background: var(--purple-light);
    box-shadow: 0 0 0 1.5px var(--ink);
    color: var(--ink);
    font: 400 0.8rem var(--font-display);
    letter-spacing: 0.03em;
    white-space: nowrap;
    margin-right: 0.2em;
  }
</style>
