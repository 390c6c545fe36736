<!-- Explains a missed deadline, under the top bar, until the player acts again. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Button from '../ui/Button.svelte';
  import { summon } from '../ui/summons';
  import { wordMissed } from './missed';
  import type { TableModel } from './model.svelte';

  let { table }: { table: TableModel } = $props();

  const say = $derived(t.table.missed);
  const once = $derived(table.state.you?.missed === 1);
  const what = $derived(once ? wordMissed(table.client.log, table.cast) : say.twice);

  $effect(() => summon(() => what));
</script>

<div class="paper" role="alert">
  <p>
    <b>{what}</b>
    {#if table.playing}{once ? say.next : say.yourChallenge}{/if}
  </p>
  <Button size="small" guard onclick={() => table.client.send({ type: 'take_back' })}>
    {say.here}
  </Button>
</div>

<style>
  div {
    /* It makes the bar's row taller, and so covers nothing. */
    grid-area: bar;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: min(32rem, 100% - 0.5rem);
    margin: var(--bar-height) auto 0.4rem;
    padding: 0.3rem 0.4rem 0.45rem 0.6rem;
    font-size: 0.8rem;
    line-height: 1.2;
  }
  p {
    flex: 1;
  }
</style>
