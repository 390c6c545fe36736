import type { RoomClient } from './client.svelte';
import { withChanges, type Changes } from './settings';

/** Changes some of the room's settings and keeps the rest. */
export function configure(client: RoomClient, changes: Changes): void {
  const room = client.state?.room;
  if (!room) return;
  const settings = withChanges(room, changes);
  // Whoever was to start may have left since.
  if (!room.players.some(({ id }) => id === settings.options.first)) settings.options.first = null;
  client.send({ type: 'configure', ...settings });
}
