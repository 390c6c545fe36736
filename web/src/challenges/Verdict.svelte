<script lang="ts">
  import { CARD_COLOURS } from '../art/palette';
  import { t } from '../i18n/index.svelte';

  let { passed, detail, stamp }: { passed: boolean; detail: string; stamp?: string } = $props();

  const CONFETTI = Object.values(CARD_COLOURS).flatMap((colour) => [colour, colour, colour]);
</script>

<div class={['verdict', { passed }]}>
  {#if passed}
    {#each CONFETTI as colour, index (index)}
      <i
        style:background={colour}
        style:--turn="{index * 137}deg"
        style:--far="{9 + ((index * 7) % 13)}em"
      ></i>
    {/each}
  {/if}
  <strong>{stamp ?? (passed ? t.challenges.passed : t.challenges.failed)}</strong>
  <p>{detail}</p>
</div>

<style>
  .verdict {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.6em 1em;
    padding: 0.4em 0;
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
  strong {
    z-index: 2;
    padding: 0.05em 0.4em;
    border: 0.08em solid var(--ink);
    border-radius: 0.3em;
    background: var(--red);
    box-shadow:
      0 0 0 0.09em #fff,
      0 0.12em 0 0.09em var(--ink);
    color: var(--ink);
    font: 400 2.3em/1.1 var(--font-display);
    white-space: nowrap;
    rotate: -4deg;
    animation: stamp 320ms cubic-bezier(0.6, 0, 0.8, 1.25);
  }
  .passed strong {
    background: var(--green);
  }
  i {
    position: absolute;
    inset: 30% auto auto 50%;
    z-index: 1;
    width: 0.7em;
    height: 1.1em;
    border: 2px solid var(--ink);
    border-radius: 0.2em;
    opacity: 0;
    animation: burst 1.3s 250ms cubic-bezier(0.1, 0.8, 0.4, 1);
  }
  @keyframes stamp {
    from {
      rotate: 14deg;
      scale: 3.5;
    }
  }
  @keyframes burst {
    from {
      transform: rotate(var(--turn)) translateY(0) rotate(0);
    }
    0%,
    75% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateY(var(--far)) rotate(400deg);
    }
  }
</style>
