<!-- What can be done while the game asks nothing of this player. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n/index.svelte';
  import Button from '../../ui/Button.svelte';
  import { shorten } from '../../ui/names';
  import type { TableModel } from '../model.svelte';

  let { table }: { table: TableModel } = $props();

  /** Someone who is connected gets this long before the host is offered to move for them. */
  const PATIENCE_MS = 10_000;

  const { client, view, ask, prompt } = $derived(table);
  const { room, challenge, seat } = $derived(table.state);
  const awaited = $derived.by(() => {
    const [asked] = view.asked;
    const begun = challenge !== null && challenge.stage !== 'ready';
    if (view.chain || begun || asked === undefined || asked === seat) return undefined;
    const player = table.player(asked);
    return player?.bot || player?.autopilot ? undefined : player;
  });
  let overdue: number | null = $state(null);

  $effect(() => {
    const waitedOn = prompt;
    const timer = setTimeout(() => (overdue = waitedOn), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div>
  {#if ask.type === 'autopilot'}
    <Button size="large" wide guard data-first onclick={() => client.send({ type: 'take_back' })}>
      {t.table.takeBack}
    </Button>
  {:else if !client.isHost}
    <!-- The rest are the host's. -->
  {:else if ask.type === 'paused'}
    <Button wide guard data-first onclick={() => client.send({ type: 'pause', paused: false })}>
      <Icon name="play" />{t.table.resume}
    </Button>
  {:else if room.only_bots}
    <Button
      tone="paper"
      wide
      guard
      disabled={room.skipping}
      onclick={() => client.send({ type: 'skip' })}
    >
      {t.table.skip}
    </Button>
    <Button wide guard onclick={() => client.send({ type: 'start' })}>{t.table.playAgain}</Button>
  {:else if awaited && (!awaited.online || overdue === prompt)}
    {const player = $derived(awaited.id)}
    {#key prompt}
      <Button
        tone="ghost"
        size="small"
        guard
        onclick={() => client.send({ type: 'move_for', prompt, player })}
      >
        <Icon name="robot" />{t.table.moveFor(shorten(awaited.name))}
      </Button>
    {/key}
  {/if}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 0.5rem;
    max-width: 30rem;
    width: 100%;
    margin: auto;
    overflow-wrap: anywhere;
  }
</style>
