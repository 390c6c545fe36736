<!-- A drawn FATTO!, on the table until it is hidden again or takes its victim. -->
<script lang="ts">
  import CardFace from '../../art/CardFace.svelte';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import type { TableModel } from '../model.svelte';
  import { whoIs } from '../wording';

  let { table }: { table: TableModel } = $props();

  const { view, ask } = $derived(table);
  const who = $derived(whoIs(table.cast, view.turn));
  const saved = $derived(view.phase === 'hide');
</script>

<div class={['danger', { saved }]}>
  <span class="card"><CardFace card="fatto" decorative /></span>
  <div class="words">
    <h2>{saved ? t.table.outcome.saved(who) : t.table.events.drewFatto(who)}</h2>
    {#if ask.type === 'rescue' && ask.challenge}
      <p class="paper" id="final-warning">
        <Icon name="warning" />
        {ask.cartina ? t.table.finalWarningWithCartina : t.table.finalWarning}
      </p>
    {/if}
  </div>
</div>

<style>
  .danger {
    --glow: #ff4b3a;
    display: flex;
    align-items: center;
    gap: 5cqw;
    max-width: 94cqw;
  }
  .saved {
    --glow: var(--green);
  }
  .card {
    flex: none;
    width: min(36cqw, 62cqh);
    border-radius: 9%;
    box-shadow: 0 0 2.5rem 0.6rem var(--glow);
    rotate: -5deg;
    animation: sway 1.4s ease-in-out infinite alternate;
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
