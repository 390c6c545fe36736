<!-- The stage that every act plays on, as large as its parent. It is laid out on at least 24 by 10 of `--unit`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { CARD_COLOURS } from '../art/palette';
  import Name from '../ui/Name.svelte';
  import type { Card } from '../wire';
  import type { Company } from './cast';
  import './lane.css';
  import Fly from './props/Fly.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    /** Gives the backdrop its colour. */
    card: Card;
    /** Who is named on the left and on the right. */
    seats: (number | null)[];
    player: Company['player'];
    /** Said in a bubble or, for a payoff, stamped. */
    line: string;
    ended: boolean;
    held?: boolean;
    children: Snippet;
  }

  const { card, seats, player, line, ended, held = false, children, ...rest }: Props = $props();

  const letters = $derived(line.replaceAll('…', '...').length);
</script>

<div
  class={['theatre', { held }]}
  style:background-color={CARD_COLOURS[card]}
  data-payoff={ended || undefined}
  {...rest}
>
  <div class="boards">
    {@render children()}
    {#each seats as seat, side (side)}
      {#if seat !== null}
        <p class={['plate', side ? 'right' : 'left']} aria-hidden="true" data-fighter={seat}>
          <Name name={player(seat).name} />
        </p>
      {/if}
    {/each}
    {#if held}<Fly />{/if}
  </div>
  {#if ended}
    <p class="stamp" aria-hidden="true">{line}</p>
  {:else}
    {#key line}<p class="bubble" aria-hidden="true" style:--letters={letters}>{line}</p>{/key}
  {/if}
</div>

<style>
  .theatre {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: max(2px, 0.14em) solid var(--ink);
    border-radius: 1em;
    background-image:
      linear-gradient(to top, #5a3418 1.5em, var(--ink) 0 1.66em, #0000 0),
      radial-gradient(at 50% 70%, #fff5, #fff0 60%),
      repeating-conic-gradient(at 50% 70%, #ffffff26 0 7.5deg, #fff0 0 15deg);
    color: var(--ink);
    forced-color-adjust: none;
    isolation: isolate;
  }
  .boards {
    position: absolute;
    inset: auto max(0px, 50% - 14.5em) 0;
    height: 10em;
  }
  .plate {
    position: absolute;
    bottom: 0.1em;
    min-width: 5.8em;
    max-width: 40%;
    padding: 0 0.4em;
    color: var(--cream);
    font-size: max(0.7rem, 1.05em);
    line-height: 1.25;
    text-align: center;
  }
  .left {
    left: 0;
  }
  .right {
    right: 0;
  }
  .bubble,
  .stamp {
    position: absolute;
    top: max(0.25em, 100% - 9.8 * var(--unit));
    left: 50%;
    width: max-content;
    border: 0.13em solid var(--ink);
    text-align: center;
    translate: -50% 0;
    pointer-events: none;
  }
  .bubble {
    max-width: calc(100% - 10em);
    padding: 0.1em 0.5em 0.15em;
    border-radius: 0.8em;
    background: #fff;
    /* On one line, between the card's name and the risk. */
    font-size: max(0.68rem, min(1.2em, (100cqw - 14.6em) * 2.1 / var(--letters)));
    animation: speak 250ms var(--spring);
  }
  .bubble::after {
    content: '';
    position: absolute;
    top: calc(100% - 0.25em);
    left: 42%;
    width: 0.6em;
    height: 0.6em;
    border: inherit;
    border-width: 0 0.13em 0.13em 0;
    background: inherit;
    rotate: 45deg;
  }
  .stamp {
    padding: 0.05em 0.35em;
    border-radius: 0.25em;
    background: var(--yellow);
    box-shadow: 0 0 0 0.08em #fff;
    font-size: 1.55em;
    rotate: -2deg;
    animation: stamp 220ms 120ms ease-in backwards;
  }
  /* All snap into their pose. Paused, they might be caught off stage, as when a shared phone changes hands. */
  .held :global(.lane),
  .held :global(.lane *) {
    animation: none !important;
  }
  .held .boards {
    animation: hold-still 110ms infinite alternate;
  }
  @keyframes speak {
    from {
      scale: 0.3;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 3;
    }
  }
  @keyframes hold-still {
    to {
      translate: 0.06em 0;
    }
  }
</style>
