<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { lookOf } from '../room/look';
  import Button from '../ui/Button.svelte';
  import Name from '../ui/Name.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { client, onclose }: { client: RoomClient; onclose: () => void } = $props();

  const words = $derived(t.lobby.players);
  const players = $derived(client.state?.room.players ?? []);
  let pressed: HTMLElement | undefined;

  /** The table is round, so a player moved past one end comes in at the other. */
  function move(from: number, by: number, button: HTMLElement): void {
    const ids = players.map(({ id }) => id);
    const to = (from + by + ids.length) % ids.length;
    ids.splice(to, 0, ...ids.splice(from, 1));
    pressed = button;
    client.send({ type: 'reorder', players: ids });
  }

  // A row that is moved in the page loses the focus.
  $effect(() => {
    if (players.length > 0 && document.activeElement === document.body) pressed?.focus();
  });
</script>

<Sheet title={words.reorder} {onclose}>
  <p class="hint">{words.reorderHint}</p>
  <ol class="plain stack">
    {#each players as player, seat (player.id)}
      <li>
        <Avatar {...lookOf(client.state?.room, player)} />
        <b><Name name={player.name} /></b>
        <Button
          tone="paper"
          size="small"
          aria-label={words.earlier({ name: player.name })}
          onclick={(event) => move(seat, -1, event.currentTarget)}
        >
          <Icon name="up" />
        </Button>
        <Button
          tone="paper"
          size="small"
          aria-label={words.later({ name: player.name })}
          onclick={(event) => move(seat, 1, event.currentTarget)}
        >
          <Icon name="down" />
        </Button>
      </li>
    {/each}
  </ol>
</Sheet>

<style>
  ol {
    gap: 0.55rem;
  }
  li {
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.5rem;
  }
  b {
    font: 400 1.1rem/1.15 var(--font-display);
  }
</style>
