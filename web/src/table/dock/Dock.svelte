<!-- The player's end of the table: what is wanted of them, their hand, and the buttons. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import { passesUnasked } from '../ask';
  import Countdown from '../Countdown.svelte';
  import { instruction } from '../instruction';
  import type { TableModel } from '../model.svelte';
  import Reactions from '../Reactions.svelte';
  import Badged from '../seats/Badged.svelte';
  import { describe } from '../seats/status';
  import Actions from './Actions.svelte';
  import Hand from './Hand.svelte';
  import Standby from './Standby.svelte';

  let { table }: { table: TableModel } = $props();

  const { state, client, deciding } = $derived(table);
  const idle = $derived(['nothing', 'paused', 'autopilot'].includes(table.ask.type));
  // The log already tells a screen reader what the others are doing.
  const waiting = $derived(table.ask.type === 'nothing' && !table.draft);
  const role = $derived.by(() => {
    if (state.room.only_bots) return t.table.onlyBots;
    if (state.seat !== null) return t.table.youAreOut;
    return state.you ? t.table.latecomer : t.table.spectator;
  });
</script>

<div class={['dock', { deciding, tv: table.tv }]}>
  <div class="line">
    {#if state.seat !== null}
      <button type="button" class="me" onclick={() => (table.sheet = { type: 'players' })}>
        <Badged {table} seat={state.seat} />
        <span class="sr-only">{table.name(state.seat)}, {describe(table, state.seat)}</span>
      </button>
    {/if}
    <p id="instruction" tabindex="-1" data-line aria-live={waiting ? 'off' : 'assertive'}>
      {instruction(table)}
    </p>
    <span class="clock">
      {#if state.timer && !passesUnasked(state)}
        <Countdown timer={state.timer} since={client.receivedAt} audible={!idle} />
      {/if}
    </span>
  </div>
  {#if table.playing}
    <Hand {table} />
  {:else if !table.tv}
    <div class="watching">
      <p>{role}</p>
      {#if state.you}<Reactions {client} />{/if}
    </div>
  {/if}
  {#if table.playing || client.isHost || state.resume_in_ms !== undefined}
    <div class="buttons">
      {#if idle}<Standby {table} />{:else}<Actions {table} />{/if}
    </div>
  {/if}
</div>

<style>
  .dock {
    --rim: #2f6b52;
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
  .me,
  .clock {
    flex: none;
    width: 2.5rem;
    border-radius: 50%;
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
  .watching {
    display: grid;
    gap: 0.3rem;
    padding: 0.4rem 0.8rem;
    color: var(--mist);
    font-size: 0.9rem;
    text-align: center;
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
  .me :global(.cards) {
    display: none;
  }
  .tv {
    padding: 0.7rem 1rem calc(0.7rem + var(--safe-bottom));
  }
  .tv .line p {
    color: var(--cream);
    font: 400 clamp(1rem, 4dvh, 1.9rem) / 1.1 var(--font-display);
  }
  .tv .clock {
    width: 4rem;
    height: 4rem;
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .dock:not(.tv) {
      padding-top: 0.5rem;
      border-radius: 1.4rem 0 0 1.4rem;
    }
    .dock:not(.tv) .line p {
      font-size: 0.95rem;
    }
  }
</style>
