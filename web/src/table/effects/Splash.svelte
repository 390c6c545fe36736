<!-- The two big moments: a FATTO! is drawn, and a player is out. -->
<script lang="ts">
  import CardArt from '../../art/CardArt.svelte';
  import Logo from '../../art/Logo.svelte';
  import { t } from '../../i18n/index.svelte';
  import Culprit from '../Culprit.svelte';
  import type { TableModel } from '../model.svelte';
  import Portrait from '../Portrait.svelte';
  import { wordEvent } from '../wording';
  import type { SplashCue } from './cues';

  let { table, cue }: { table: TableModel; cue: SplashCue } = $props();

  const { event, lengthMs } = $derived(cue);
</script>

<div class={['splash', event.type]} style:--length="{lengthMs}ms">
  <span class="rays"></span>
  <div class="figure">
    {#if event.type === 'out'}
      <span class="picture"><Portrait {table} seat={event.seat} /></span>
      {#if table.holds(event.seat)}<strong>{t.table.baked}</strong>{/if}
    {:else}
      <span class="picture"><CardArt card="fatto" /></span>
      <span class="logo"><Logo /></span>
    {/if}
    <p>{wordEvent(event, table.cast)}</p>
    {#if event.type === 'out'}<div class="culprit"><Culprit {table} seat={event.seat} /></div>{/if}
  </div>
</div>

<style>
  .splash {
    --tint: #d9342b;
    position: absolute;
    inset: 0;
    animation: come-and-go var(--length) both;
  }
  .out {
    --tint: #2a2138;
  }
  .rays,
  .figure {
    position: absolute;
    top: 34%;
    left: 50%;
    translate: -50% -50%;
  }
  .rays {
    width: max(130vmin, 60vmax);
    aspect-ratio: 1;
    background: repeating-conic-gradient(#fff2 0 10deg, #0000 0 20deg) var(--tint);
    mask: radial-gradient(closest-side, #000 55%, #0000);
    animation: wheel var(--length) linear;
  }
  .figure {
    display: grid;
    justify-items: center;
    width: 90vmin;
    animation: burst 450ms var(--spring);
  }
  .figure:has(:global([data-culprit])) {
    top: 46%;
  }
  .picture {
    width: 36vmin;
  }
  .logo {
    width: 62vmin;
    margin-top: -7vmin;
    rotate: -5deg;
  }
  p {
    margin-top: 1.5vmin;
    font: 400 6.5vmin/1.1 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
    text-shadow: var(--text-edge);
  }
  .out p {
    font-size: 9vmin;
  }
  .culprit {
    margin-top: 3vmin;
    font-size: 4.4vmin;
  }
  strong {
    margin: -4vmin 0 2vmin;
    padding: 0.05em 0.3em;
    border: 0.07em solid var(--ink);
    border-radius: 0.25em;
    background: var(--green);
    box-shadow: 0 0 0 0.07em #fff;
    color: var(--ink);
    font: 400 11.5vmin/1.1 var(--font-display);
    white-space: nowrap;
    rotate: -5deg;
  }
  @keyframes come-and-go {
    0%,
    100% {
      opacity: 0;
    }
    8%,
    84% {
      opacity: 1;
    }
  }
  @keyframes wheel {
    to {
      rotate: 25deg;
    }
  }
  @keyframes burst {
    from {
      scale: 0.1;
      rotate: -40deg;
    }
  }
</style>
