<!-- The two calls of someone who is out, and in their place the players to choose among. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { sidelines } from '../i18n/sidelines';
  import type { RoomClient } from '../room/client.svelte';
  import { lookOf } from '../room/look';
  import { playSound } from '../sound';
  import Button from '../ui/Button.svelte';
  import Name from '../ui/Name.svelte';
  import { shorten } from '../ui/names';
  import type { CallKind, OwnCalls } from '../wire';
  import { cheer } from './cheer';
  import { pointsOf } from './slots';

  const { client, calls }: { client: RoomClient; calls: OwnCalls } = $props();

  const KINDS = [
    { kind: 'next_out', icon: 'leave' },
    { kind: 'winner', icon: 'crown' },
  ] as const;

  const say = $derived(sidelines().calls);
  const players = $derived(client.state?.room.players ?? []);
  const alive = $derived(client.state?.view?.alive ?? []);
  const name = (seat: number): string => players[seat]?.name ?? '';
  const hint = $derived.by(() => {
    const { next_out, winner, came_true, points } = calls;
    if (next_out === 'closed' || winner === 'closed') return say.closed;
    if (came_true && pointsOf(next_out ?? winner))
      return say.cameTrue({ name: shorten(name(came_true.seat)), points: came_true.points });
    if (points > 0) return say.soFar({ points });
    return pointsOf(next_out) || pointsOf(winner) ? say.invite : say.secret;
  });
  let choosing: CallKind | null = $state(null);
  const offer = $derived(choosing && pointsOf(calls[choosing]));
  let root: HTMLElement | undefined;

  $effect(() =>
    cheer([client], (call) =>
      say.cameTrue({ name: shorten(name(call.seat)), points: call.points }),
    ),
  );

  /** The buttons that had the focus go, so it moves to the first of those that come. */
  function choose(kind: CallKind | null): void {
    choosing = kind;
    requestAnimationFrame(() => (root?.querySelector('button') ?? root)?.focus());
  }

  function call(kind: CallKind, seat: number): void {
    client.send({ type: 'call', kind, seat });
    playSound('reaction');
    choose(null);
  }
</script>

<div class="calls" role="group" aria-label={say.title} tabindex="-1" bind:this={root}>
  {#if choosing && offer}
    {const kind = $derived(choosing)}
    <div class="head" data-choosing>
      <b>{say.ask[kind]} <span>{say.worth({ points: offer })}</span></b>
      <Button tone="ghost" size="small" onclick={() => choose(null)}>{say.cancel}</Button>
    </div>
    <div class="players">
      {#each players as player, seat (seat)}
        {#if alive[seat]}
          <Button tone="paper" guard data-do="call" onclick={() => call(kind, seat)}>
            <span class="face"><Avatar {...lookOf(client.state?.room, player)} /></span>
            <small><Name name={name(seat)} /></small>
          </Button>
        {/if}
      {/each}
    </div>
  {:else}
    <div class="slots">
      {#each KINDS as { kind, icon } (kind)}
        {const slot = $derived(calls[kind])}
        {const points = $derived(pointsOf(slot))}
        {#if slot && slot !== 'closed' && 'made' in slot}
          <p class="made" data-called={kind}>
            <span class="face">
              <Avatar {...lookOf(client.state?.room, players[slot.made.seat])} />
            </span>
            <span class="lines">
              <small>{say.made[kind]} · +{slot.made.points}</small>
              <b><Name name={name(slot.made.seat)} /></b>
            </span>
          </p>
        {:else if slot}
          <Button
            tone={kind === 'winner' ? 'yellow' : 'blue'}
            size="small"
            guard
            disabled={!points}
            data-do="call-{kind.replace('_', '-')}"
            onclick={() => choose(kind)}
          >
            <Icon name={icon} />
            <span class="lines">
              {say.ask[kind]}
              {#if points}<small>{say.worth({ points })}</small>{/if}
            </span>
          </Button>
        {/if}
      {/each}
    </div>
    <p class="note">{hint}</p>
  {/if}
</div>

<style>
  .calls {
    display: grid;
    gap: 0.45rem;
    justify-self: center;
    width: min(100%, 30rem);
    outline: none;
  }
  .slots {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
    min-height: 3.1rem;
  }
  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    text-align: left;
  }
  small {
    font: 700 0.75rem/1.15 var(--font-body);
    letter-spacing: 0;
  }
  b {
    color: var(--text);
    font: 400 1.05rem/1.15 var(--font-display);
  }
  .made {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    padding: 0 0.5rem;
    border-radius: var(--radius);
    background: var(--well);
  }
  .face {
    flex: none;
    width: 2.1rem;
  }
  .note {
    font-size: 0.85rem;
    line-height: 1.15;
    text-align: center;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .head span {
    white-space: nowrap;
    opacity: 0.8;
  }
  .players {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(22%, 1fr));
    gap: 0.5rem 0.35rem;
  }
  .players > :global(button) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0;
    padding: 0.1rem 0.2rem 0.2rem;
  }
  .players .face {
    width: 1.7rem;
  }
  .players small {
    max-width: 100%;
    font: 400 0.85rem/1.15 var(--font-display);
  }
</style>
