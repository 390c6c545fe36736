<!-- On a phone, for the beat in which the TV has the room's eyes. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
</script>

<p class="paper" data-drum-roll>{t.table.drumRoll}</p>

<style>
  p {
    position: absolute;
    top: 38%;
    left: 50%;
    padding: 0.3em 0.7em;
    background: var(--yellow);
    box-shadow: 0 0 0 100vmax rgb(0 0 0 / 0.45);
    font: 400 1.7rem var(--font-display);
    white-space: nowrap;
    translate: -50% -50%;
    animation: roll 90ms infinite alternate;
  }
  @keyframes roll {
    to {
      rotate: -2deg;
    }
  }
</style>
