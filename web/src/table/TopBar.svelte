<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import type { IconName } from '../art/icons';
  import Logo from '../art/Logo.svelte';
  import { t } from '../i18n/index.svelte';
  import { isMuted, setMuted } from '../sound';
  import type { TableModel } from './model.svelte';
  import { wayBack } from './practice';
  import Reactions from './Reactions.svelte';

  interface Props {
    table: TableModel;
    onmenu?: () => void;
    /** Covers the hand, on a shared phone. */
    oncover?: () => void;
    children?: Snippet;
  }

  let { table, onmenu, oncover, children }: Props = $props();

  const latecomers = $derived(
    table.state.room.players.slice(table.view.alive.length).filter(({ gone }) => !gone).length,
  );
  const goBack = wayBack();
  let reacting = $state(false);
  let header: HTMLElement;

  function onpointerdown({ target }: PointerEvent): void {
    if (!(target instanceof Node && header.contains(target))) reacting = false;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape') reacting = false;
  }
</script>

<svelte:window {onpointerdown} {onkeydown} />

{#snippet tool(icon: IconName, label: string, onclick: () => void, pressed?: boolean)}
  <button type="button" aria-label={label} title={label} aria-pressed={pressed} {onclick}>
    <Icon name={icon} />
  </button>
{/snippet}

<header bind:this={header}>
  {#if goBack}{@render tool('back', t.lobby.practice.back, goBack)}{/if}
  {#if onmenu}{@render tool('menu', t.table.menu, onmenu)}{/if}
  {#if table.state.room.night}
    {const { night } = $derived(table.state.room)}
    <!-- Without it the portraits still have their points. -->
    {#await import('./NightScore.svelte').catch(() => null) then loaded}
      {#if loaded && night}<loaded.default {table} {night} />{/if}
    {/await}
  {:else}
    <span class="logo"><Logo /></span>
  {/if}
  {@render children?.()}
  {#if latecomers > 0}
    <button
      type="button"
      class="late"
      aria-label={t.table.latecomers({ count: latecomers })}
      title={t.table.latecomers({ count: latecomers })}
      onclick={() => (table.sheet = { type: 'players' })}
    >
      <Icon name="person" />+{latecomers}
    </button>
  {/if}
  <span class="gap"></span>
  {#if oncover}
    {const label = $derived(t.passing.cover)}
    <button type="button" aria-label={label} title={label} data-do="cover" onclick={oncover}>
      <Icon name="lock" />
    </button>
  {/if}
  {#if table.state.you}
    {@render tool('smile', t.table.react, () => (reacting = !reacting), reacting)}
    {#if reacting}
      <div class="paper reactions">
        <Reactions client={table.client} onreact={() => (reacting = false)} />
      </div>
    {/if}
  {/if}
  {@render tool('log', t.table.log, () => (table.sheet = { type: 'log' }))}
  {@render tool(isMuted() ? 'muted' : 'sound', t.table.mute, () => setMuted(!isMuted()), isMuted())}
</header>

<style>
  header {
    grid-area: bar;
    align-self: start;
    position: relative;
    z-index: 4;
    display: flex;
    align-items: center;
    gap: 0.1rem;
    padding: 0 0.25rem;
  }
  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: 2.75rem;
    height: var(--bar-height);
    border-radius: 0.8rem;
    color: var(--mist);
    font-size: 1.15rem;
    outline-offset: -3px;
  }
  button:hover,
  button[aria-pressed='true'] {
    color: var(--yellow);
  }
  .late {
    padding: 0 0.4rem;
    font: 400 0.95rem var(--font-display);
  }
  .logo {
    flex: 0 1 4.6rem;
    margin: 0 0.3rem;
  }
  .gap {
    flex: 1;
  }
  .reactions {
    position: absolute;
    top: 100%;
    right: 0.5rem;
    width: min(21rem, 100% - 1rem);
    padding: 0.3rem;
  }
</style>
