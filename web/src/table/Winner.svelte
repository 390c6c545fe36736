<!-- The end of a game or a night: who won, or who lost the round, and what to do next. The rest is a download. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import CardArt from '../art/CardArt.svelte';
  import Icon from '../art/Icon.svelte';
  import Trophy from '../art/Trophy.svelte';
  import { loadEnding } from '../ending/load';
  import { listed, t } from '../i18n/index.svelte';
  import NextOpponent from '../opponents/NextOpponent.svelte';
  import Remark from '../opponents/Remark.svelte';
  import { everyoneIn } from '../room/everyone';
  import { lookOf } from '../room/look';
  import { leadersOf } from '../room/night';
  import { playBots } from '../room/solo';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { shorten } from '../ui/names';
  import { tapGuard } from '../ui/tapGuard';
  import Coach from './Coach.svelte';
  import Confetti from './effects/Confetti.svelte';
  import type { TableModel } from './model.svelte';
  import Portrait from './Portrait.svelte';
  import { wayBack } from './practice';
  import WayIn from './WayIn.svelte';
  import { wordEvent } from './wording';

  let { table }: { table: TableModel } = $props();

  const goBack = wayBack();
  const { voice: client, state, view } = $derived(table);
  const { ending, night } = $derived(state.room);
  const isNight = $derived(night?.stage === 'over');
  const loser = $derived(isNight ? null : view.loser);
  const isRound = $derived(loser !== null);
  // One that was given up has the first game back, with its ending.
  const isRetry = $derived(state.room.retry && !ending);
  // A night's winner may have left, and then comes after all who have a seat.
  const everyone = $derived(everyoneIn(state.room));
  const champions = $derived(
    night && isNight
      ? leadersOf(night).map((id) => everyone.findIndex((one) => one.id === id))
      : [],
  );
  const isShared = $derived(champions.length > 1);
  const winner = $derived(champions[0] ?? view.winner);
  const names = $derived(everyone.map(({ name }) => shorten(name)));
  const hero = $derived(loser ?? winner ?? view.turn);
  const headline = $derived(
    isShared
      ? t.result.sharedWin
      : wordEvent({ type: isRound ? 'lost' : 'won', seat: hero }, { names, reader: state.seat }),
  );
  /** About how many rows the places and the forfeit take. The winner gets the room that is left. */
  const lines = $derived((night?.points ?? view.alive).length + (state.room.forfeit ? 2 : 0));
  const say = $derived.by(() => {
    const { mostStonedLoses, lastSober, nextRound, rematch, awaitRound, awaitRematch } = t.table;
    const { clearestHead, anotherNight, awaitNight } = t.result;
    // More names would not fit, and the places have them all.
    const areNamed = isShared && champions.length <= 3;
    const sharers = listed(champions.map((seat) => names[seat] ?? '?'));
    if (isNight)
      return { motto: areNamed ? sharers : clearestHead, again: anotherNight, wait: awaitNight };
    const again = state.room.rules.first_out_loses ? nextRound : rematch;
    if (isRound) return { motto: mostStonedLoses, again, wait: awaitRound };
    return { motto: lastSober, again, wait: awaitRematch };
  });
</script>

<div class={['winner', { tv: table.tv, round: isRound, told: ending }]} style:--lines={lines}>
  {#if !isRound && !state.room.retry}<div class="confetti"><Confetti /></div>{/if}
  <div class="stand">
    <div class="hero">
      <div class="podium">
        {#if isShared}<Trophy />{:else}
          <span class="face"><Avatar {...lookOf(state.room, everyone[hero])} out={isRound} /></span>
          <span class="cup">
            {#if isRound}<CardArt card="fatto" />{:else}<Trophy />{/if}
          </span>{/if}
      </div>
      <div class="words">
        {#if isRetry}<p class="retry">{t.table.retry.title}</p>{/if}
        <h2
          tabindex="-1"
          data-line
          data-winner={winner}
          data-loser={loser}
          style:--letters={headline.length}
        >
          {headline}
        </h2>
        <p>
          {isRetry ? t.table.retry.ended : say.motto}
        </p>
      </div>
    </div>
  </div>

  <div class="next">
    {#if !table.tv}<div class="remark"><Remark client={table.client} /></div>{/if}
    {#if state.lesson}
      <div class="coach">
        <Portrait {table} seat={1} />
        <Coach lesson={state.lesson} won={winner !== 0} />
      </div>
      <Button size="large" wide guard onclick={goBack ?? (() => playBots('easy', 2))}>
        {goBack ? t.lobby.practice.back : t.table.playGentleBots}
      </Button>
    {:else}
      {#if state.you && state.seat === null}<p role="status"><b>{t.table.latecomerIn}</b></p>{/if}
      {#if !client.isHost}
        {#if state.room.host !== null}
          <p>{say.wait({ host: table.hostName })}</p>
        {/if}
      {:else if state.room.problem}
        <p class="alert">{t.table.cannotRematch}</p>
      {:else}
        <Button size="large" wide guard onclick={() => client.send({ type: 'start' })}>
          <Icon name="refresh" />{say.again}
        </Button>
      {/if}
      <NextOpponent {state} />
      {#if table.tv}<WayIn {table} />{/if}
      <div class="more">
        {#if !state.room.rules.no_deck && client.state?.seat !== null}
          <a href="#/review/{client.code}" {@attach tapGuard}>
            <Icon name="chart" />{isRetry ? t.table.retry.review : t.table.review}
          </a>
        {/if}
        {#if ending && !table.tv}
          <!-- If the download failed, the finale's place says so. -->
          {#await loadEnding().catch(() => null) then loaded}
            {#if loaded}<loaded.default.PictureButton
                {client}
                {ending}
                {view}
                room={state.room}
              />{/if}
          {/await}
        {/if}
        {#if client.isHost}
          <Button tone="ghost" guard onclick={() => client.send({ type: 'lobby' })}>
            <Icon name="people" />{t.table.toLobby}
          </Button>
        {/if}
      </div>
    {/if}
  </div>

  {#if ending}
    <div class="story">
      <Lazy load={loadEnding} inline>
        {#snippet children({ Finale })}
          <Finale
            {client}
            {ending}
            {state}
            {headline}
            tv={table.tv}
            holds={(seat) => table.holds(seat)}
          />
        {/snippet}
      </Lazy>
    </div>
  {/if}
</div>

<style>
  .winner {
    --glow: #ffc93355;
    --ring: var(--yellow);
    /* The finale's show covers all but the buttons. */
    --show-area: hero / hero / story / story;
    position: relative;
    grid-area: main;
    display: grid;
    grid-template: 'hero' minmax(0, 1fr) 'next' auto / minmax(0, 28rem);
    justify-content: center;
    padding: 0 0.8rem 0.7rem;
    text-align: center;
  }
  .told {
    grid-template:
      'hero' minmax(6.2rem, 1fr) 'story' minmax(0, calc(var(--lines) * 3.5rem + 3.6rem))
      'next' auto / minmax(0, 28rem);
  }
  .confetti {
    display: contents;
  }
  .winner:has(:global([data-scene])) .confetti {
    display: none;
  }
  .winner:has(:global([data-crowning])) .confetti {
    position: absolute;
    z-index: 3;
    display: block;
    pointer-events: none;
  }
  .winner:has(:global([data-scene])) .stand {
    opacity: 0;
    transition: none;
  }
  /* The TV's bar names the leader. */
  :global(main:has(.tv [data-scene]) [data-night-score]) {
    visibility: hidden;
  }
  .round {
    --glow: #ff706155;
    --ring: var(--red);
  }
  .stand {
    grid-area: hero;
    container-type: size;
  }
  .story {
    grid-area: story;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.5rem;
    min-height: 0;
    padding-bottom: 0.5rem;
  }
  .stand,
  .story,
  .coach {
    transition: opacity 300ms;
  }
  /* The last FATTO! has its moment before anything names the winner. */
  :global(main:has(.splash)) :is(.stand, .story, .coach, .remark) {
    opacity: 0;
    transition: none;
  }
  .hero {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    height: 100%;
  }
  .podium {
    position: relative;
    flex: none;
    width: min(52cqw, 86cqh - 5.8rem, 18rem);
    animation: crown 600ms var(--spring);
  }
  .podium::before {
    content: '';
    position: absolute;
    inset: -75%;
    z-index: -1;
    background: repeating-conic-gradient(var(--glow) 0 10deg, #0000 0 20deg);
    mask: radial-gradient(closest-side, #000 30%, #0000);
    pointer-events: none;
  }
  .face {
    display: block;
    border-radius: 50%;
    box-shadow:
      0 0 0 0.3rem var(--ring),
      0 0 0 0.5rem var(--ink);
  }
  .cup {
    position: absolute;
    right: -26%;
    bottom: -5%;
    width: 58%;
    rotate: 10deg;
  }
  .words {
    min-width: 0;
    max-width: 100%;
  }
  h2 {
    color: var(--yellow);
    font-size: clamp(1.1em, min(13cqw, 14cqh, 170cqw / var(--letters)), 4rem);
    overflow-wrap: anywhere;
    text-shadow: var(--text-edge);
  }
  .hero p {
    font-weight: 700;
  }
  .retry {
    display: inline-block;
    padding: 0 0.7em;
    border-radius: 1em;
    background: var(--cream);
    color: var(--ink);
  }
  @container (max-height: 12.5rem) {
    .hero {
      flex-direction: row;
      gap: 1.5rem;
      padding-left: 0.5rem;
    }
    .podium {
      width: min(100cqh - 2.2rem, 27cqw);
    }
    .words {
      text-align: left;
    }
    h2 {
      font-size: clamp(1rem, 115cqw / var(--letters), 2.2rem);
    }
    .hero p {
      font-size: 0.85rem;
      line-height: 1.15;
    }
  }
  .next {
    grid-area: next;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-width: 0;
  }
  .coach {
    display: grid;
    grid-template-columns: 3.2rem 1fr;
    align-items: center;
    gap: 0.7rem;
  }
  /* A live region must be there before its words, and until then takes no row. */
  .remark:not(:has(:global(p))) {
    position: absolute;
  }
  .more {
    display: flex;
    gap: 0.4rem;
  }
  .more > :global(:is(a, button)) {
    flex: 1 1 auto;
    padding-inline: 0.3em;
    font-size: 1.05rem;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.9rem;
    border-radius: var(--radius);
    background: var(--well);
    font-family: var(--font-display);
    font-weight: 400;
    letter-spacing: 0.02em;
    text-decoration: none;
  }
  @media (orientation: landscape) {
    .winner {
      grid-template: 'hero next' minmax(0, 1fr) / minmax(0, 32rem) minmax(0, 24rem);
      column-gap: 1rem;
    }
    .winner:not(.told) .next {
      justify-content: center;
    }
    .told {
      grid-template: 'hero story' minmax(0, 1fr) 'next next' auto / minmax(0, 2fr) minmax(0, 5fr);
    }
    .told:not(.tv) {
      width: min(100%, 64rem);
      margin-inline: auto;
    }
    .told .next {
      flex-direction: row;
      align-items: center;
    }
    .told .next > :global(*) {
      flex: 1 1 auto;
      width: auto;
    }
    .tv {
      font-size: var(--em);
    }
    .tv.told {
      grid-template: 'hero story' minmax(0, 1fr) 'next story' auto / minmax(0, 4fr) minmax(0, 5fr);
      column-gap: 2em;
      padding: 0 2em 0.8em;
    }
    .tv.told .next {
      flex-direction: column;
      gap: 0.2em;
      font-size: 0.8em;
    }
    .tv.told .next > p {
      font-size: 1.2em;
    }
    .tv .podium {
      flex: 0 1 58cqw;
      width: auto;
      min-width: 0;
      min-height: 0;
      margin-top: 0.7em;
      aspect-ratio: 1;
    }
    .tv h2 {
      font-size: clamp(1.2em, 170cqw / var(--letters), 3.6em);
    }
    .tv .hero p {
      font: 400 1.2em/1.2 var(--font-display);
    }
  }
  @keyframes crown {
    from {
      scale: 0;
    }
  }
</style>
