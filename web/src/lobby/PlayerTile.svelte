<!-- Someone's portrait and name, with what the room should know about them. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { playsOwnCards } from '../ownCards/played';
  import { lookOf } from '../room/look';
  import { namesakeMark, typedName } from '../room/namesakes';
  import { scoreOf } from '../room/night';
  import Name from '../ui/Name.svelte';
  import { splitName } from '../ui/names';
  import type { Player, State } from '../wire';

  const { player, state }: { player: Player; state: State } = $props();

  const words = $derived(t.lobby.players);
  const look = $derived(lookOf(state.room, player));
  const hosts = $derived(player.id === state.room.host);
  const late = $derived(
    state.view !== null && state.room.players.indexOf(player) >= state.view.alive.length,
  );
  const sharers = $derived(
    state.room.players.filter(({ phone }) => phone !== undefined && phone === player.phone),
  );
  /** The narrowest tile shows this many. */
  const LETTERS_IN_A_TILE = 4;

  /** A phone goes by the name of whoever was on it first. */
  const keeper = $derived([...sharers].sort((one, other) => one.id - other.id)[0]);
  const here = $derived(sharers.some(({ id }) => id === state.you?.id));
  const status = $derived.by(() => {
    if (player.gone) return words.left;
    if (player.character) return null;
    if (player.bot) return t.lobby.levels[player.bot].label;
    if (!player.online) return words.away;
    return late ? words.nextGame : null;
  });
</script>

<span class="portrait">
  <span class={['face', { absent: !player.online || player.gone }]}>
    <Avatar {...look} />
  </span>
  {#if player.id === state.room.owner}
    <span class="badge crown" role="img" aria-label={hosts ? words.host : words.owner}>
      <Icon name="crown" />
    </span>
  {:else if hosts}
    <span class="badge crown" role="img" aria-label={words.temporaryHost}>
      <Icon name="star" />
    </span>
  {/if}
  {#if player.bot}
    <span class="badge bot" role="img" aria-label={words.bot}><Icon name="robot" /></span>
  {/if}
  {#if state.room.night}
    {const count = $derived(scoreOf(state.room, player.id)?.points ?? 0)}
    <span class="badge wins" role="img" aria-label={t.points.count({ count })}>
      <Icon name="star" />{count}
    </span>
  {:else if player.wins > 0}
    <span class="badge wins" role="img" aria-label={words.wins({ wins: player.wins })}>
      <Icon name="trophy" />{player.wins}
    </span>
  {/if}
  {#if look.marks}
    <span class="badge marks" role="img" aria-label={t.table.marks({ count: look.marks })}>
      <Icon name="spiral" />{look.marks}
    </span>
  {/if}
  {#if player.own_cards && playsOwnCards(state.room)}
    <span class="badge cards" role="img" aria-label={t.ownCards.wrote({ count: player.own_cards })}>
      <Icon name="cards" />{player.own_cards}
    </span>
  {/if}
  {#if keeper && !status}
    {const { friends } = $derived(t.lobby)}
    <span
      class={['tag phone', { you: here }]}
      role="img"
      aria-label={here ? friends.onThisPhone : friends.onPhoneOf({ name: keeper.name })}
    >
      <Icon name="people" /><span>{here ? friends.here : keeper.name}</span>
    </span>
  {:else if player.id === state.you?.id}
    <span class="tag you">{words.you}</span>
  {:else if status}
    <span class="tag">{status}</span>
  {/if}
</span>
{#if (splitName(player.name).telling?.shared ?? 0) >= LETTERS_IN_A_TILE}
  <span class="caption alike"><Name name={player.name} /></span>
{:else}
  <bdi class="caption"><span class="name">{typedName(player)}</span>{namesakeMark(player)}</bdi>
{/if}

<style>
  .portrait {
    position: relative;
    display: block;
    width: var(--portrait, 3.6em);
    margin: 0 auto 0.55em;
  }
  .face {
    display: block;
    border-radius: 50%;
    box-shadow:
      0 0 0 0.16em var(--cream),
      0 0.25em 0 0.16em rgb(0 0 0 / 0.3);
  }
  .absent {
    filter: grayscale(1) brightness(0.8);
  }
  .badge {
    position: absolute;
    top: -0.35em;
    display: flex;
    align-items: center;
    padding: 0.15em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    background: var(--yellow);
    color: var(--ink);
    font: 400 0.8em/1 var(--font-display);
  }
  .crown {
    left: -0.6em;
    rotate: -18deg;
  }
  .bot {
    left: -0.6em;
    background: var(--blue);
  }
  .wins {
    right: -1em;
    padding-inline: 0.25em 0.35em;
    background: var(--paper);
  }
  .marks {
    top: 1.7em;
    left: -1em;
    padding-inline: 0.2em 0.3em;
    background: var(--green);
  }
  .cards {
    top: 1.7em;
    right: -1em;
    padding-inline: 0.2em 0.3em;
    background: var(--purple);
    color: var(--cream);
  }
  .tag {
    position: absolute;
    bottom: -0.6em;
    left: 50%;
    border: 2px solid var(--ink);
    background: var(--paper);
    font-size: max(0.7em, 0.65rem);
    translate: -50%;
  }
  .phone {
    display: flex;
    align-items: center;
    max-width: 7em;
    padding-left: 0.2em;
  }
  .phone span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .you {
    background: var(--yellow);
  }
  .alike {
    max-width: 100%;
  }
  /* However a long name is cut, a namesake's number shows. */
  .caption {
    display: flex;
    flex-wrap: var(--name-wrap, wrap);
    justify-content: center;
    column-gap: 0.2em;
    font: 400 1em/1.15 var(--font-display);
  }
  .name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--name-lines, 2);
    line-clamp: var(--name-lines, 2);
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }
</style>
