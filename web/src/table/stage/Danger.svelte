<!-- The FATTO! that the player has drawn, and what is at stake. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardFace from '../../art/CardFace.svelte';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import { LAST_LEVEL } from '../../limits';
  import { cartinaStoppedBy } from '../history';
  import type { TableModel } from '../model.svelte';
  import { about } from '../wording';

  let { table, children }: { table: TableModel; children: Snippet } = $props();

  const { view, ask } = $derived(table);
  const who = $derived(about(table.cast, view.turn));
  const stopper = $derived(cartinaStoppedBy(table.client.log));
  const level = $derived(table.state.level_ahead ?? 0);
  const headline = $derived.by(() => {
    if (stopper === null) return t.events.drewFatto(who);
    return t.table.cartinaStopped(about(table.cast, stopper, view.turn));
  });
</script>

<div class="danger">
  {#if stopper === null}
    <span class="card"><CardFace card="fatto" decorative />{@render children()}</span>
  {:else}
    <span class="card stopped">
      <span class="spent"><CardFace card="cartina" plain decorative /></span>
      <span class="stop"><CardFace card="stop" plain decorative /></span>
    </span>
  {/if}
  <div class="words">
    <h2>{headline}</h2>
    {#if ask.type === 'rescue' && ask.challenge}
      <p class="paper" id="final-warning">
        <Icon name="warning" />
        {#if level > 0}{t.table.levelAhead({
            level: Math.min(level, LAST_LEVEL),
            last: level >= LAST_LEVEL,
          })}{/if}
        {ask.cartina ? t.table.finalWarningWithCartina : t.table.finalWarning}
      </p>
    {/if}
  </div>
</div>

<style>
  .danger {
    display: flex;
    align-items: center;
    gap: 5cqw;
    max-width: 94cqw;
  }
  .card {
    --least-across: 3;
    position: relative;
    flex: none;
    width: min(36cqw, 62cqh);
    border-radius: 9%;
    box-shadow: 0 0 2.5rem 0.6rem #ff4b3a;
    rotate: -5deg;
    animation: sway 1.4s ease-in-out infinite alternate;
  }
  .stopped {
    animation: none;
  }
  .spent {
    display: block;
    filter: grayscale(0.9) brightness(0.8);
  }
  .stop {
    position: absolute;
    right: -2%;
    bottom: -3%;
    width: 74%;
    rotate: 14deg;
  }
  .words {
    display: grid;
    gap: 0.5rem;
    min-width: 0;
    max-width: 22rem;
  }
  h2 {
    font-size: clamp(1.1rem, min(6.5cqw, 12cqh), 3rem);
    overflow-wrap: anywhere;
  }
  p {
    padding: 0.35em 0.55em;
    font-size: clamp(0.8rem, 3cqw, 1.05rem);
    font-weight: 700;
    line-height: 1.2;
  }
  @keyframes sway {
    to {
      rotate: 2deg;
    }
  }
</style>
