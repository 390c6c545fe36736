<!-- Motion and sound, on a layer that takes no taps and that nothing waits for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { locale, t } from '../../i18n/index.svelte';
  import type { Happening } from '../../room/client.svelte';
  import { playSound, speak } from '../../sound';
  import type { Reaction } from '../../wire';
  import type { TableModel } from '../model.svelte';
  import Bubble from './Bubble.svelte';
  import { cuesFor, type Cue, type FlightCue, type SplashCue } from './cues';
  import DrumRoll from './DrumRoll.svelte';
  import Flight from './Flight.svelte';
  import { shake } from './motion';
  import Splash from './Splash.svelte';

  let { table }: { table: TableModel } = $props();

  type Sprite =
    FlightCue | SplashCue | { type: 'bubble'; reaction: Exclude<Reaction, 'jinx'>; seat: number };

  const BUBBLE_MS = 2200;
  const JUST_NOW_MS = 250;
  let sprites: Sprite[] = $state.raw([]);
  let closed = false;
  /** A splash must never lie over a card that can be answered, or over a challenge. A TV has its own. */
  const urgent = $derived(table.view.chain !== null || table.state.challenge !== null);

  function later(delayMs: number, act: () => void): void {
    setTimeout(() => closed || act(), delayMs);
  }

  function remove(sprite: Sprite): void {
    sprites = sprites.filter((other) => other !== sprite);
  }

  function show(sprite: Sprite, lengthMs?: number): void {
    if (document.hidden) return;
    sprites = [...sprites, sprite];
    if (lengthMs) later(lengthMs, () => remove(sprite));
  }

  function call(seat: number): void {
    const player = table.player(seat);
    if (!player || player.autopilot || !(table.tv || seat === table.state.seat)) return;
    playSound(player.bot ? 'tick' : 'turn');
    if (table.tv && !player.bot) speak(t.table.call({ name: player.name }), locale.language);
  }

  function perform(cue: Cue): void {
    if (cue.type === 'sound') playSound(cue.sound);
    else if (cue.type === 'shake') shake(cue.anchor, cue.pixels);
    else if (cue.type === 'call') call(cue.seat);
    else if (cue.type === 'flight' && !prefersReducedMotion.current) show(cue);
    else if (cue.type === 'splash' && !urgent && !table.tv) show(cue, cue.lengthMs);
  }

  function notice(happening: Happening): void {
    if (happening.type === 'reaction') {
      if (happening.reaction === 'jinx') return;
      const seat = table.state.room.players.findIndex(({ id }) => id === happening.player);
      playSound('reaction');
      show({ type: 'bubble', reaction: happening.reaction, seat }, BUBBLE_MS);
    } else if (happening.type === 'events' && !happening.state.room.skipping) {
      if (urgent) sprites = sprites.filter(({ type }) => type !== 'splash');
      for (const { cue, delayMs } of cuesFor(happening.events, happening.state)) {
        later(delayMs, () => perform(cue));
      }
    }
  }

  /** A deal has no events, but its first player must be called like any other. */
  function greetTheDeal(): void {
    if (table.client.log.length > 0) return;
    playSound('shuffle');
    later(600, () => call(table.view.turn));
  }

  /** A shared phone changes tables on the very move that it should show. */
  function catchUp(): void {
    const { state, client } = table;
    if (performance.now() - client.shownAt > JUST_NOW_MS || state.events.length === 0) return;
    notice({ type: 'events', events: state.events, state });
  }

  $effect(() => {
    const stop = table.client.listen(notice);
    untrack(greetTheDeal);
    untrack(catchUp);
    return () => {
      closed = true;
      stop();
    };
  });
</script>

<div aria-hidden="true" data-effects>
  {#each sprites as sprite (sprite)}
    {#if sprite.type === 'flight'}
      <Flight cue={sprite} ondone={() => remove(sprite)} />
    {:else if sprite.type === 'splash'}
      <Splash {table} cue={sprite} />
    {:else}
      <Bubble reaction={sprite.reaction} seat={sprite.seat} name={table.name(sprite.seat)} />
    {/if}
  {/each}
  {#if table.client.suspense.beat && !table.tv}<DrumRoll />{/if}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 6;
    overflow: hidden;
    pointer-events: none;
  }
</style>
