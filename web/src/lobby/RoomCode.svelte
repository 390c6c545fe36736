<!-- The room's code as a row of tiles, as wide as its parent. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';

  const { code }: { code: string } = $props();
</script>

<div
  role="img"
  aria-label="{t.lobby.invite.code}: {[...code].join(' ')}"
  style:--letters={code.length}
>
  {#each code as letter, index (index)}<span>{letter}</span>{/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    width: 100%;
    container-type: inline-size;
  }
  span {
    flex: 1;
    margin: 0 0.04em;
    border: max(2px, 0.06em) solid var(--ink);
    border-radius: 0.22em;
    background: var(--yellow);
    box-shadow: 0 0.08em 0 var(--ink);
    color: var(--ink);
    font: 400 calc(76cqw / var(--letters)) / 1.4 var(--font-display);
    text-align: center;
    rotate: -2deg;
  }
  span:nth-child(even) {
    rotate: 2deg;
  }
</style>
