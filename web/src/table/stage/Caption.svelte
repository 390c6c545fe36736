<!-- Under the piles: what an open chain will come to, or else the latest thing that happened. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import type { TableModel } from '../model.svelte';
  import { wordEvent, wordOutcome } from '../wording';

  let { table }: { table: TableModel } = $props();

  const chain = $derived(table.view.chain);
  const latest = $derived(table.client.log.findLast(({ type }) => type !== 'turn_began'));
</script>

<div>
  {#if chain}
    <p class="paper outcome" data-outcome={chain.outcome}>
      <small>{t.table.ifSilent}</small>
      <span>{wordOutcome(chain, table.cast)}</span>
    </p>
  {:else}
    {#key latest}
      <p class="latest">
        {latest ? wordEvent(latest, table.cast, table.client.log) : t.table.emptyLog}
      </p>
    {/key}
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    font: 400 clamp(0.9rem, min(4.4cqw, 7cqh), 1.2rem) / 1.1 var(--font-display);
    letter-spacing: 0.02em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .outcome {
    padding: 0.12em 0.7em 0.2em;
    border-width: 2px;
    border-radius: 0.7em;
    box-shadow: none;
  }
  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.8em;
  }
  .latest {
    animation: appear 250ms ease-out;
  }
  @keyframes appear {
    from {
      translate: 0 0.5rem;
    }
  }
</style>
