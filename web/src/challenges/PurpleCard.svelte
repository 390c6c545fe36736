<!-- The face of a table challenge. It is as tall as its text, which is sized in em. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { MIN_PLAYERS } from '../box';
  import { inLanguage, t } from '../i18n/index.svelte';
  import { mark, piecesOf } from '../i18n/marked';
  import type { Localized, TwistView } from '../wire';
  import Named from './Named.svelte';
  import Twists from './Twists.svelte';

  interface Props {
    card: {
      title: Localized | null;
      text: Localized;
      pass: Localized | null;
      twists?: TwistView[];
      seconds: number;
      min_players: number;
    };
    partners: string[];
    /** Its text until the clock runs, if it hides a part, and whether it still does. */
    veiled?: Localized;
    hiding?: boolean;
    /** The name of the player who wrote it. */
    author?: string;
    /** Gives its heading's room to what is beside it. */
    brief?: boolean;
  }

  let { card, partners, veiled, hiding, author, brief }: Props = $props();
</script>

<article tabindex="-1" class={{ brief, twisted: card.twists }}>
  <header>
    <h3>{card.title ? inLanguage(card.title) : t.challenges.ownCard}</h3>
    {#if card.min_players > MIN_PLAYERS}<span>{card.min_players}+</span>{/if}
    <span><Icon name="clock" />{t.challenges.seconds({ seconds: card.seconds })}</span>
  </header>
  <p class="text"><Named text={card.text} {partners} {veiled} /></p>
  {#if hiding}<p class="aside">{t.challenges.veiled}</p>{/if}
  {#if card.pass ?? card.twists}
    <div class="pass">
      <p>
        <b>{t.challenges.toPass}</b>
        {#if card.pass}<Named text={card.pass} {partners} />{/if}
        {#if card.twists && !brief}{t.challenges.withTwists({ count: card.twists.length })}{/if}
      </p>
      {#if card.twists}<Twists twists={card.twists} />{/if}
    </div>
  {/if}
  {#if author}<p class="aside author">
      {#each piecesOf(t.challenges.writtenBy( { author: mark(author) } )) as { text, marked }, index (index)}{#if marked}<bdi>
            {text}
          </bdi>{:else}{text}{/if}{/each}
    </p>{/if}
</article>

<style>
  article {
    display: grid;
    gap: 0.5em;
    padding: 0.9em;
    border: var(--outline);
    border-radius: 1.1em;
    background: repeating-conic-gradient(#ffffff12 0 11.25deg, #fff0 0 22.5deg), var(--purple);
    box-shadow:
      inset 0 0 0 0.25em var(--paper),
      inset 0 0 0 calc(0.25em + 2px) var(--ink),
      var(--drop);
    color: var(--cream);
    animation: flip 450ms ease-out;
  }
  .twisted {
    --least: 0.7rem;
  }
  .brief {
    gap: 0.3em;
    padding: 0.6em;
  }
  .brief.twisted {
    --least: 0.62rem;
  }
  .brief .pass {
    position: static;
  }
  .brief header,
  .brief .aside {
    display: none;
  }
  header {
    display: flex;
    align-items: start;
    gap: 0.3em;
  }
  h3 {
    flex: 1;
    color: var(--yellow);
    font-size: 1.4em;
    text-shadow: var(--text-edge);
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.15em 0.35em;
    border: 2px solid var(--ink);
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
    font: 400 0.8em/1.2 var(--font-display);
    white-space: nowrap;
    rotate: 4deg;
  }
  .text {
    font-size: 1.05em;
    font-weight: 700;
    line-height: 1.28;
    white-space: pre-line;
  }
  .pass {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 0.4em;
    padding: 0.4em 0.6em;
    border-radius: 0.6em;
    background: var(--purple-dark);
    /* It decides the vote, so a long text neither shrinks it nor pushes it out of sight. */
    font-size: max(0.82em, var(--least, 0.8rem));
    line-height: 1.2;
    white-space: pre-line;
  }
  .aside {
    font-size: 0.82em;
    font-style: italic;
  }
  .author {
    text-align: end;
  }
  b {
    color: var(--green);
  }
  @keyframes flip {
    from {
      transform: perspective(60em) rotateY(90deg) scale(0.7);
    }
  }
</style>
