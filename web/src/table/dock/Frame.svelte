<!-- The shape of the dock: a line with a clock, what it holds, and a row of buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RoomClient } from '../../room/client.svelte';
  import Countdown from '../Countdown.svelte';

  interface Props {
    line: string;
    /** Whether a screen reader says the line as it changes. */
    live: boolean;
    deciding: boolean;
    /** Whose timer to show. */
    clock?: RoomClient;
    ticks?: boolean;
    above?: Snippet;
    corner?: Snippet;
    children: Snippet;
    buttons?: Snippet;
  }

  let {
    line,
    live,
    deciding,
    clock,
    ticks = deciding,
    above,
    corner,
    children,
    buttons,
  }: Props = $props();

  // While a window is held its own clock stands still.
  const timer = $derived(clock?.state?.hold_timer ?? clock?.state?.timer);
</script>

<div class={['dock', { deciding }]}>
  {@render above?.()}
  <div class="line">
    {#if corner}<span class="corner">{@render corner()}</span>{/if}
    <p id="instruction" tabindex="-1" data-line aria-live={live ? 'assertive' : 'off'}>{line}</p>
    <span class="clock">
      {#if clock && timer}<Countdown {timer} since={clock.receivedAt} audible={ticks} />{/if}
    </span>
  </div>
  {@render children()}
  {#if buttons}<div class="buttons">{@render buttons()}</div>{/if}
</div>

<style>
  .dock {
    --rim: #2f6b52;
    --hand-height: calc(var(--hand-card) * 1.4 + 1.75rem);
    --well: rgb(255 255 255 / 0.16);
    grid-area: dock;
    position: relative;
    justify-self: center;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    width: min(100%, 46rem);
    margin-bottom: calc(-1 * var(--safe-bottom));
    padding: 0.3rem 0 calc(0.7rem + var(--safe-bottom));
    border-radius: 1.4rem 1.4rem 0 0;
    background: var(--felt-deep);
    box-shadow:
      0 0 0 3px var(--rim),
      0 0 0 5px var(--ink);
    transition: box-shadow 200ms;
  }
  .deciding {
    --rim: var(--yellow);
  }
  /* Or each change of it would restyle every drawing in the hand. */
  .dock > :global(*) {
    --rim: initial;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3.05rem;
    padding: 0 0.6rem 0 0.85rem;
  }
  .corner,
  .clock {
    flex: none;
    width: 2.5rem;
  }
  .dock p:first-child + .clock:empty {
    display: none;
  }
  /* Above the effects, so that it can be read during a splash. */
  .line p {
    z-index: 7;
    flex: 1;
    min-width: 0;
    color: var(--mist);
    font: 400 clamp(0.95rem, 4.2vw, 1.25rem) / 1.08 var(--font-display);
    letter-spacing: 0.02em;
    text-wrap: balance;
    text-align: center;
    overflow-wrap: anywhere;
    text-shadow: var(--text-edge);
  }
  .deciding .line p {
    color: var(--yellow);
  }
  .buttons {
    align-self: center;
    display: grid;
    align-items: center;
    width: min(100%, 30rem);
    min-height: 3.5rem;
    padding: 0 0.6rem;
  }
  /* An empty socket shows where the buttons will come. */
  .buttons:not(:has(:global(button))) > :global(*) {
    height: 3.5rem;
    border-radius: var(--radius);
    background: rgb(0 0 0 / 0.25);
  }
  /* A small phone with its browser's bars. */
  @media (orientation: portrait) and (max-height: 620px) {
    .dock {
      --hand-height: calc(var(--hand-card) + 1.1rem);
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .dock {
      padding-top: 0.5rem;
      border-radius: 1.4rem 0 0 1.4rem;
    }
    .dock .line p {
      font-size: 0.95rem;
    }
  }
</style>
