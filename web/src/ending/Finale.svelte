<!-- A finished game or night: its show, once, and then what stays on screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { recall, remember } from '../storage';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { tapGuard } from '../ui/tapGuard';
  import type { Ending, State, View } from '../wire';
  import { actorWithId } from './actor';
  import Album from './Album.svelte';
  import { isAnEvening } from './evening';
  import { latestExhibitsOf } from './exhibits';
  import Forfeit from './Forfeit.svelte';
  import Places from './Places.svelte';
  import { scenesOf, type Scene } from './show/scenes';
  import Show from './show/Show.svelte';
  import { storyOf } from './story';
  import { words } from './words';

  interface Props {
    client: RoomClient;
    ending: Ending;
    state: State & { view: View };
    tv: boolean;
    /** Whether a seat is played on this phone. */
    holds: (seat: number) => boolean;
    /** The result, as it is put to this reader. */
    headline: string;
  }

  const { client, ending, state: shown, tv, holds, headline }: Props = $props();
  const { room } = $derived(shown);
  const story = $derived(storyOf(ending, shown.view, room));
  const exhibits = $derived(latestExhibitsOf(client));
  const forfeit = $derived(
    room.forfeit && { actor: actorWithId(room, room.forfeit.player), prank: room.forfeit.prank },
  );
  const mayWaveOff = $derived(
    client.isHost || holds(room.players.findIndex(({ id }) => id === forfeit?.actor.id)),
  );
  const scenes = $derived(scenesOf(story, exhibits, forfeit));
  const hasAlbum = $derived(
    client.drawings.length + story.awards.length > 0 || room.call_scores || isAnEvening(room),
  );

  // A laptop can be the TV in one tab and a player in another.
  const key = $derived(tv ? 'finaleOnTv' : 'finale');
  const game = $derived(`${client.code} ${room.game}`);
  /** Not for someone who comes to a game that had ended already. */
  const isNews = (): boolean =>
    story.of !== 'round' && !shown.log && !room.retry && recall(key, '') !== game;

  let playing: 'live' | 'again' | null = $state(untrack(isNews) ? 'live' : null);
  let browsing = $state(false);
  const live: Scene[] = $derived([
    { type: 'opening', of: story.of, hero: story.hero, headline },
    ...scenes,
  ]);

  // The button that starts or skips the show goes with it.
  $effect(() => {
    const heir = playing === 'again' ? '[data-scene] button' : '[data-line]';
    // Moving the focus lays the page out, which the next frame does anyway.
    const frame = requestAnimationFrame(() => {
      if (tv || document.activeElement !== document.body) return;
      document.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if playing === 'again' || (playing && live.length > 1)}
  <Show
    scenes={playing === 'live' ? live : scenes}
    audible={tv || !room.tv}
    {tv}
    onseen={() => remember(key, game)}
    onend={() => (playing = null)}
  />
{:else}
  <div class={['results', { tv }]} data-results>
    <Places places={story.places} />
    {#if forfeit}
      <div class="forfeit">
        <Forfeit {...forfeit}>
          {#if mayWaveOff}
            <button
              type="button"
              {@attach tapGuard}
              onclick={() => client.send({ type: 'wave_off' })}
            >
              {words().forfeit.waveOff}
            </button>
          {/if}
        </Forfeit>
      </div>
    {/if}
    <div class="tools">
      {#if scenes.length > 0}
        <Button tone="ghost" size="small" guard onclick={() => (playing = 'again')}>
          <Icon name="play" />{words().show.again}
        </Button>
      {/if}
      {#if hasAlbum && !tv}
        <Button tone="ghost" size="small" guard onclick={() => (browsing = true)}>
          <Icon name="star" />{words().album}
        </Button>
      {/if}
    </div>
  </div>
{/if}
{#if browsing}
  <Sheet title={words().album} onclose={() => (browsing = false)}>
    <Album {client} state={shown} awards={story.awards} />
  </Sheet>
{/if}

<style>
  .results {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.55em;
  }
  .forfeit {
    margin-inline: 0.16em;
    font-size: 0.9em;
  }
  .tv .forfeit {
    font-size: 1.05em;
  }
  button {
    grid-area: off;
    min-height: 2.75rem;
    margin: -0.7rem -0.3rem;
    padding-inline: 0.4rem;
    font-size: 0.85rem;
    font-weight: 700;
    text-decoration: underline;
  }
  .tv .tools {
    justify-content: end;
  }
  .tv .tools > :global(button) {
    font-size: 0.8em;
  }
  .tools {
    display: grid;
    grid-auto-flow: column;
    gap: 0.4rem;
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .results:not(.tv):has(.forfeit) {
      grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
      align-items: center;
    }
    .results:not(.tv):has(.forfeit) > :global(:first-child) {
      grid-row: 1 / -1;
      height: 100%;
    }
    .results:not(.tv) .forfeit {
      --face-shown: none;
      font-size: 0.85em;
    }
  }
</style>
