<!-- The guided hand's opponent, teaching. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { TableModel } from './model.svelte';
  import Portrait from './Portrait.svelte';

  let { table, text }: { table: TableModel; text: string } = $props();
</script>

<div role="status" aria-label={t.table.coach} data-lesson={table.state.lesson}>
  <span><Portrait {table} seat={table.state.seat === 0 ? 1 : 0} /></span>
  {#key text}<p class="paper">{text}</p>{/key}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 4.1rem;
    padding: 0.15rem 0.6rem 0;
  }
  span {
    flex: none;
    width: 2.9rem;
  }
  p {
    position: relative;
    flex: 1;
    padding: 0.3rem 0.6rem;
    border-width: 0;
    border-radius: 0.8rem;
    box-shadow: none;
    font-size: clamp(0.84rem, min(3.6vw, 3.6dvh), 1.05rem);
    font-weight: 700;
    line-height: 1.18;
    text-align: left;
    transform-origin: left;
    animation: speak 250ms var(--spring);
  }
  p::before {
    content: '';
    position: absolute;
    top: 50%;
    right: calc(100% - 1px);
    border: 0.45rem solid transparent;
    border-right-color: var(--paper);
    translate: 0 -50%;
  }
  @keyframes speak {
    from {
      scale: 0.85;
    }
  }
</style>
