import type { RoomClient } from '../room/client.svelte';
import { toast } from '../ui/toasts.svelte';
import type { MadeCall } from '../wire';

/** The game and the total that each caller was last told of. It outlives the dock, as a challenge does not. */
const told = new WeakMap<RoomClient, string>();

/** Tells of the calls that have come true, each once. */
export function cheer(
  callers: RoomClient[],
  word: (call: MadeCall, caller: RoomClient) => string,
): void {
  const news = callers.flatMap((caller) => {
    const { calls, room } = caller.state ?? {};
    const total = `${room?.game} ${calls?.points}`;
    if (!calls?.came_true || told.get(caller) === total) return [];
    told.set(caller, total);
    return word(calls.came_true, caller);
  });
  if (news.length > 0) toast(news.join(' '));
}
