<!-- A line at the top of the screen, above any open sheet. Taps pass through it. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { IconName } from '../art/icons';

  const { icon, text, alarm }: { icon: IconName; text: string; alarm?: boolean } = $props();
</script>

<p class={['paper', { alarm }]} popover="manual" {@attach (line) => line.showPopover?.()}>
  <Icon name={icon} />{text}
</p>

<style>
  p {
    position: fixed;
    z-index: 100;
    inset: calc(0.5rem + var(--safe-top)) 0 auto;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: fit-content;
    max-width: min(28rem, 100% - 1rem);
    margin: 0 auto;
    padding: 0.55rem 0.9rem;
    font-weight: 700;
    pointer-events: none;
    animation: drop 220ms var(--spring);
  }
  .alarm {
    background: var(--red);
  }
  @keyframes drop {
    from {
      translate: 0 -2rem;
    }
  }
</style>
