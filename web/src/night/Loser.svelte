<!-- Who lost the round, and to whose trap. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import { t } from '../i18n/index.svelte';
  import { playerOf } from '../room/everyone';
  import { lookOf } from '../room/look';
  import type { State } from '../wire';
  import { about } from './table';
  import { words } from './words';

  const { state }: { state: State } = $props();

  const { room, view } = $derived(state);
  const loser = $derived(room.players[view?.loser ?? -1]);
  const trap = $derived(room.night?.points.find(({ gained }) => gained.trap > 0));
  const trapper = $derived(trap && playerOf(room, trap.player));
</script>

{#if loser}
  <div class="loser">
    <span class="face">
      <Avatar {...lookOf(room, loser)} out />
      {#if trapper}<span class="trapper"><Avatar {...lookOf(room, trapper)} /></span>{/if}
    </span>
    <div>
      <h3 data-loser={view?.loser}>{t.events.lost(about(state, loser))}</h3>
      {#if trapper}<p>{words().trapped(about(state, trapper))}</p>{/if}
    </div>
  </div>
{/if}

<style>
  .loser {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.9em;
    overflow-wrap: anywhere;
  }
  .face {
    position: relative;
    flex: none;
    width: var(--loser-face, 4em);
    border-radius: 50%;
    box-shadow: 0 0 0 0.18em var(--red);
    rotate: -6deg;
  }
  .trapper {
    position: absolute;
    right: -8%;
    bottom: -6%;
    width: 46%;
    border-radius: 50%;
    box-shadow: 0 0 0 0.12em var(--yellow);
    rotate: 18deg;
  }
  h3 {
    color: var(--yellow);
    font-size: 1.35em;
    text-shadow: var(--text-edge);
  }
  p {
    margin-top: 0.15em;
    font-size: 0.95em;
    font-weight: 700;
    line-height: 1.15;
  }
</style>
