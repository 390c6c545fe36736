import type { Snippet } from 'svelte';
import type { Ask } from './ask';
import type { SharedSeats, TableModel } from './model.svelte';

/** What a phone that several people share changes in the table. */
export interface Sharing extends SharedSeats {
  /** What the covered table asks of everyone at once. */
  ask?: Ask['type'];
  /** Covers the hand that is showing, if one is. */
  oncover?: () => void;
  dock: Snippet<[TableModel]>;
  challenge: Snippet<[TableModel]>;
}
