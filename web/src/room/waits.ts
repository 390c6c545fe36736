import { createSubscriber } from 'svelte/reactivity';
import type { RoomClient } from './client.svelte';

/** Whether a wait that came with the latest state has run out. Reading it is reactive. */
export function hasRunOut(client: RoomClient, waitMs: number | undefined): boolean {
  if (waitMs === undefined) return false;
  const leftMs = client.receivedAt + waitMs - performance.now();
  if (leftMs <= 0) return true;
  createSubscriber((update) => {
    const timer = setTimeout(update, leftMs);
    return () => clearTimeout(timer);
  })();
  return false;
}

/** The host may end a pause at once, and the other players once it has lasted. */
export function mayResume(client: RoomClient): boolean {
  if (!client.state?.room.paused) return false;
  return client.isHost || hasRunOut(client, client.state.resume_in_ms);
}
