<!-- A card's twists, which show one by one: as marked phrases, or with `large` as placards. -->
<script lang="ts">
  import { inLanguage, t } from '../i18n/index.svelte';
  import type { TwistView } from '../wire';

  let { twists, large }: { twists: TwistView[]; large?: boolean } = $props();
</script>

<ul class={{ large }} aria-label={t.challenges.twists} data-twists>
  {#each twists as { text }, place (place)}
    <li style:--place={place}>{inLanguage(text)}</li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    font-weight: 800;
    line-height: 1.28;
    list-style: none;
  }
  li {
    display: inline;
    margin-right: 0.3em;
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: var(--yellow);
    box-decoration-break: clone;
    color: var(--ink);
    /* The third is down before even the quickest 3-2-1 is over. */
    animation: land 400ms calc(500ms + var(--place) * 1s) var(--spring) backwards;
  }
  li:nth-child(2) {
    background: var(--blue);
  }
  li:nth-child(3) {
    background: var(--green);
  }
  .large {
    font: 400 1em/1.15 var(--font-display);
    text-align: center;
  }
  .large li {
    display: block;
    margin: 0.4em 0;
    padding: 0.3em 0.5em;
    border: 0.1em solid var(--ink);
    border-radius: 0.5em;
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 1.6;
      rotate: -12deg;
    }
  }
</style>
