<script lang="ts">
  import { MIN_PLAYERS } from '../box';
  import { t } from '../i18n/index.svelte';
  import type { PackReading } from '../wire';
  import { wordNote } from './read';

  let { reading }: { reading: PackReading } = $props();
</script>

<h3 tabindex="-1" {@attach (heading) => heading.focus()}>
  {t.packs.summary(reading.pack.name, reading.pack.challenges.length)}
</h3>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="well" tabindex="0" role="group" aria-label={t.packs.preview}>
  {#each reading.notes as note, index (index)}<p class="hint">{wordNote(note)}</p>{/each}
  <ol class="plain">
    {#each reading.pack.challenges as { text, seconds, min_players }, index (index)}
      <li>
        <span>{text}</span>
        {#if min_players > MIN_PLAYERS}<b>{min_players}+</b>{/if}
        <b>{t.challenges.seconds(seconds)}</b>
      </li>
    {/each}
  </ol>
</div>

<style>
  div {
    max-height: 40dvh;
    padding: 0.2rem 0.5rem;
    overflow-y: auto;
  }
  p,
  li {
    margin: 0.3rem 0;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    padding: 0.35rem 0.6rem;
    border: 2px solid var(--ink);
    border-radius: 0.6rem;
    background: var(--purple);
    color: var(--cream);
  }
  span {
    flex: 1;
    min-width: 0;
  }
  b {
    color: var(--yellow);
    font: 400 1rem var(--font-display);
    white-space: nowrap;
  }
</style>
