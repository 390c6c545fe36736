<!-- Browsers stay silent until a first tap, and a shared screen may never get one. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { isMuted, isSoundLocked, playSound } from '../sound';
  import Button from '../ui/Button.svelte';

  let locked = $state(isSoundLocked());

  function confirm(): void {
    if (locked) playSound('turn');
    locked = false;
  }
</script>

<svelte:window onclick={confirm} />

{#if locked && !isMuted()}
  <aside><Button size="small"><Icon name="sound" />{t.lobby.menu.tapForSound}</Button></aside>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 50;
    right: calc(0.75rem + var(--safe-right));
    bottom: calc(1rem + var(--safe-bottom));
  }
</style>
