<!-- In the lobby between two rounds: how far the night has got. The points are on the portraits. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { scoreOf } from '../room/night';
  import type { NightView, RoomInfo } from '../wire';

  /** `you` is the reader's id. */
  const { room, night, you }: { room: RoomInfo; night: NightView; you?: number } = $props();
</script>

<div>
  <p class="next">{t.points.upNext({ round: night.round + 1, of: night.of })}</p>
  {#if you !== undefined && !scoreOf(room, you)}<p>{t.points.latecomer}</p>{/if}
</div>

<style>
  div {
    text-align: center;
  }
  .next {
    color: var(--yellow);
    font: 400 1.3em/1.15 var(--font-display);
  }
</style>
