<!-- The end of a game: who won, the evening's tally, and what to do next. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import Trophy from '../art/Trophy.svelte';
  import { t } from '../i18n/index.svelte';
  import { playBots } from '../room/solo';
  import Button from '../ui/Button.svelte';
  import Name from '../ui/Name.svelte';
  import { tapGuard } from '../ui/tapGuard';
  import Coach from './Coach.svelte';
  import Confetti from './effects/Confetti.svelte';
  import type { TableModel } from './model.svelte';
  import Portrait from './Portrait.svelte';
  import WayIn from './WayIn.svelte';
  import { wordEvent } from './wording';

  let { table }: { table: TableModel } = $props();

  const { voice: client, state } = $derived(table);
  const type = $derived(table.view.winner === null ? 'lost' : 'won');
  const seat = $derived(table.view.winner ?? table.view.loser ?? 0);
  const headline = $derived(wordEvent({ type, seat }, table.fullCast));
  const tally = $derived(
    state.room.players.filter(({ gone }) => !gone).sort((a, b) => b.wins - a.wins),
  );
</script>

<Confetti />
<div class={['winner', { tv: table.tv }]}>
  <div class="hero">
    <div class="podium">
      <span class="face"><Portrait {table} {seat} /></span>
      {#if type === 'won'}<span class="cup"><Trophy /></span>{/if}
    </div>
    <h2 tabindex="-1" data-line data-winner={table.view.winner} style:--letters={headline.length}>
      {headline}
    </h2>
    {#if type === 'won'}<p>{t.table.lastSober}</p>{/if}
  </div>

  <div class="next">
    {#if state.lesson}
      <div class="coach">
        <Portrait {table} seat={seat === 0 ? 1 : 0} />
        <Coach lesson={state.lesson} />
      </div>
      <Button size="large" wide guard onclick={() => playBots('easy', 2)}>
        {t.table.playGentleBots}
      </Button>
    {:else}
      <section class="paper" aria-labelledby="tally">
        <h3 id="tally">{t.table.tally}</h3>
        <ol class={['plain', { many: tally.length > 4 }]}>
          {#each tally as { id, name, avatar, wins } (id)}
            <li class={{ latest: id === table.player(seat)?.id }}>
              <Avatar {avatar} />
              <Name {name} />
              <b aria-hidden="true">{wins}</b>
              <span class="sr-only">{t.table.wins(wins)}</span>
            </li>
          {/each}
        </ol>
      </section>
      {#if !client.isHost}
        {#if state.room.host !== null}<p>{t.table.awaitRematch(table.hostName)}</p>{/if}
      {:else if state.room.problem}
        <p class="alert">{t.table.cannotRematch}</p>
      {:else}
        <Button size="large" wide guard onclick={() => client.send({ type: 'start' })}>
          <Icon name="refresh" />{t.table.rematch}
        </Button>
      {/if}
      {#if table.tv}<WayIn {table} />{/if}
      <div class="more">
        {#if client.state?.seat !== null}
          <a href="#/review/{client.code}" {@attach tapGuard}>
            <Icon name="chart" />{t.table.review}
          </a>
        {/if}
        {#if client.isHost}
          <Button tone="ghost" wide guard onclick={() => client.send({ type: 'lobby' })}>
            <Icon name="people" />{t.table.toLobby}
          </Button>
        {/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .winner {
    grid-area: main;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 26rem);
    justify-content: center;
    gap: 0.7rem;
    padding: 0 0.8rem 0.7rem;
    text-align: center;
  }
  .hero {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    container-type: size;
  }
  .hero,
  section,
  .coach {
    transition: opacity 300ms;
  }
  /* The last FATTO! has its moment before anything names the winner. */
  :global(main:has(.splash)) :is(.hero, section, .coach) {
    opacity: 0;
    transition: none;
  }
  .podium {
    position: relative;
    width: min(52cqw, 86cqh - 4.6rem, 18rem);
    margin-bottom: 0.6rem;
    animation: crown 600ms var(--spring);
  }
  .podium::before {
    content: '';
    position: absolute;
    inset: -75%;
    z-index: -1;
    background: repeating-conic-gradient(#ffc93355 0 10deg, #0000 0 20deg);
    mask: radial-gradient(closest-side, #000 30%, #0000);
    pointer-events: none;
  }
  .face {
    display: block;
    border-radius: 50%;
    box-shadow:
      0 0 0 0.3rem var(--yellow),
      0 0 0 0.5rem var(--ink);
  }
  .cup {
    position: absolute;
    right: -26%;
    bottom: -5%;
    width: 58%;
    rotate: 10deg;
  }
  h2 {
    max-width: 100%;
    color: var(--yellow);
    font-size: clamp(1.1rem, min(13cqw, 14cqh, 170cqw / var(--letters)), 4rem);
    overflow-wrap: anywhere;
    text-shadow: var(--text-edge);
  }
  .hero p {
    font-weight: 700;
  }
  .next {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    min-width: 0;
  }
  section {
    padding: 0.4rem 0.5rem;
  }
  h3 {
    margin-bottom: 0.2rem;
    font-size: 1.05em;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: 0.4rem;
  }
  .many {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: 1.6em minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.4em;
    padding: 0.1em 0.5em 0.1em 0.15em;
    border-radius: 1em;
    font-family: var(--font-display);
    letter-spacing: 0.02em;
    text-align: left;
  }
  .latest {
    background: var(--yellow);
  }
  b {
    font: 400 1.2em var(--font-display);
  }
  .coach {
    display: grid;
    grid-template-columns: 3.2rem 1fr;
    align-items: center;
    gap: 0.7rem;
  }
  .more {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.6rem;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.9rem;
    border-radius: var(--radius);
    background: var(--well);
    font: 400 1.15rem var(--font-display);
    letter-spacing: 0.02em;
    text-decoration: none;
  }
  @media (orientation: landscape) {
    .winner {
      grid-template: minmax(0, 1fr) / minmax(0, 32rem) minmax(0, 24rem);
    }
    .next {
      justify-content: center;
    }
    .tv {
      grid-template-columns: minmax(0, 40rem) minmax(0, 32rem);
      font-size: clamp(1rem, 3.4dvh, 1.6rem);
    }
  }
  @keyframes crown {
    from {
      scale: 0;
    }
  }
</style>
