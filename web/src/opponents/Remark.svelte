<!-- What a character has just said. Last words stay for as long as the ending does. -->
<script lang="ts">
  import type { TextsApart } from 'fatto-texts';
  import Avatar from '../art/Avatar.svelte';
  import { fetchArea, locale } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { lookOf } from '../room/look';
  import { remarks } from './remarks.svelte';

  const { client }: { client: RoomClient } = $props();

  const SHOWN_MS = 4000;

  const players = $derived(client.state?.room.players ?? []);
  const listening = $derived(remarks.wanted && players.some(({ character }) => character));
  const over = $derived(client.state?.view?.phase === 'over');
  let lines: TextsApart['remarks'] | undefined = $state.raw();
  let current: RoomClient['remark'] = $state.raw(null);

  const speaker = $derived.by(() => (current ? players[current.seat] : undefined));
  const text = $derived.by(() => {
    if (!listening || !current || !speaker?.character) return undefined;
    const choices = lines?.[speaker.character]?.[current.topic];
    // Games begin alike, so the room's code keeps them from all having the same first line.
    const shift = [...client.code].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    return choices?.[(current.line + shift) % choices.length];
  });

  $effect(() => {
    if (!listening) return;
    const { language } = locale;
    // Without the words they say nothing, which is no reason to disturb a game.
    fetchArea('remarks').then(
      (area) => language === locale.language && (lines = area),
      () => undefined,
    );
  });

  // The time counts from its arrival, since a shared phone builds the table anew for each person.
  $effect(() => {
    const { remark } = client;
    if (over) return void (current = ['won', 'out'].includes(remark?.topic ?? '') ? remark : null);
    const leftMs = remark ? remark.at + SHOWN_MS - performance.now() : 0;
    current = leftMs > 0 ? remark : null;
    const timer = setTimeout(() => (current = null), leftMs);
    return () => clearTimeout(timer);
  });
</script>

<div aria-live="polite">
  {#if text && speaker}
    {#key text}
      <p data-remark={current?.topic}>
        <span class="face"><Avatar {...lookOf(client.state?.room, speaker)} /></span>
        <span class="sr-only">{speaker.name}:</span>
        {text}
      </p>
    {/key}
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.1em 0.7em 0.1em 0.1em;
    border: 2px solid var(--ink);
    border-radius: 1.3em;
    background: var(--paper);
    color: var(--ink);
    font: 700 var(--remark-size, 0.8rem) / 1.05 var(--font-body);
    letter-spacing: 0;
    text-align: left;
    animation: speak 250ms var(--spring);
  }
  .face {
    flex: none;
    width: 2.1em;
  }
  @keyframes speak {
    from {
      scale: 0.7;
    }
  }
</style>
