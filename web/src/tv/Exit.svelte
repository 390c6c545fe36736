<!-- Someone is out, and sinks into the sofa. -->
<script lang="ts">
  import Sticker from '../art/parts/Sticker.svelte';
  import { t } from '../i18n/index.svelte';
  import Culprit from '../table/Culprit.svelte';
  import type { TableModel } from '../table/model.svelte';
  import Portrait from '../table/Portrait.svelte';
  import Slump from './pictures/Slump.svelte';
  import Plate from './Plate.svelte';
  import { words } from './words';

  let { table, seat }: { table: TableModel; seat: number } = $props();

  const { phase, alive, loser } = $derived(table.view);
  const line = $derived.by(() => {
    if (phase !== 'over') return words().left({ count: alive.filter(Boolean).length });
    return loser === null ? '' : words().lost;
  });
</script>

<div class="exit">
  {#each { length: 9 }, puff (puff)}<i style:--puff={puff} style:--odd={puff % 2}></i>{/each}
  <div class="sofa">
    <Sticker><Slump /></Sticker>
    <span><Portrait {table} {seat} /></span>
  </div>
  <div class="words">
    <div class="name"><Plate name={table.name(seat)} /></div>
    <strong>{t.table.baked}</strong>
    <p>{line}</p>
  </div>
  <div class="culprit"><Culprit {table} {seat} /></div>
</div>

<style>
  .exit {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 1em;
    overflow: clip;
    background:
      radial-gradient(#0000 20%, #000a),
      repeating-conic-gradient(at 30% 45%, #ffffff14 0 7.5deg, #fff0 0 15deg) #4a2a86;
    isolation: isolate;
  }
  i {
    position: absolute;
    bottom: calc(-7em + var(--odd) * 1.6em);
    left: calc(var(--puff) * 12.5% - 5em);
    z-index: -1;
    width: 10em;
    height: 10em;
    border-radius: 50%;
    background: #d9d2ea40;
    animation: billow calc(1.2s + var(--odd) * 0.8s) ease-out;
  }
  .sofa {
    position: relative;
    width: 22em;
  }
  span {
    position: absolute;
    top: 17%;
    left: 31%;
    width: 39%;
    rotate: -12deg;
    animation: sink 900ms var(--spring);
  }
  .words {
    display: grid;
    justify-items: center;
    gap: 0.8em;
    width: 22em;
    font-family: var(--font-display);
    font-weight: 400;
    text-align: center;
  }
  .name {
    font-size: 1.4em;
  }
  .culprit {
    display: none;
    justify-content: center;
    width: 92%;
    font-size: 1.35em;
  }
  .culprit:has(:global([data-culprit])) {
    display: flex;
  }
  .exit:has(:global([data-culprit])) > :is(.sofa, .words) {
    font-size: 0.74em;
  }
  strong {
    color: #a5e635;
    font-size: 6em;
    font-weight: 400;
    line-height: 0.95;
    text-shadow: var(--text-edge);
    rotate: -5deg;
    animation: stamp 350ms cubic-bezier(0.6, 0, 0.8, 1.25);
  }
  p {
    font-size: 1.7em;
    line-height: 1.1;
    text-shadow: var(--text-edge);
  }
  @keyframes billow {
    from {
      translate: 0 6em;
    }
  }
  @keyframes sink {
    from {
      translate: 0 -12em;
      rotate: 40deg;
    }
  }
  @keyframes stamp {
    from {
      rotate: 14deg;
      scale: 3;
    }
  }
</style>
