import type { Snippet } from 'svelte';
import type { RoomClient } from '../room/client.svelte';
import type { Ask } from './ask';
import type { TableModel } from './model.svelte';

/** What a phone that several people share changes in the table. */
export interface Sharing {
  /** The connection that the host's buttons go through, whoever holds the phone. */
  voice: RoomClient;
  /** What the covered table asks of everyone at once. */
  ask?: Ask['type'];
  /** Covers the hand that is showing, if one is. */
  oncover?: () => void;
  dock: Snippet<[TableModel]>;
  challenge: Snippet<[TableModel]>;
}
