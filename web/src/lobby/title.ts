import { t } from '../i18n/index.svelte';
import type { RoomClient } from '../room/client.svelte';

/** A code that nobody else can use is not shown. */
export function roomTitle({ code, invites }: RoomClient): string {
  return invites ? t.lobby.title(code) : t.lobby.againstBots;
}
