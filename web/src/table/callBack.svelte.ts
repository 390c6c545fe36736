import { castOf } from '../challenges/cast';
import { statusOf } from '../challenges/status';
import { closeSheets, summon } from '../ui/summons';
import type { SeenEvent } from '../wire';
import { hurts } from './history';
import { instruction } from './instruction';
import type { TableModel } from './model.svelte';
import { wordEvent } from './wording';

/** Tells a player behind a sheet what the game does to them or wants of them, and closes nothing. */
export function callBack(table: TableModel): void {
  let blow: SeenEvent | undefined = $state.raw();
  $effect(() =>
    table.client.listen((happening) => {
      if (happening.type !== 'events') return;
      blow = happening.events.findLast((event) => hurts(event, table.state.seat)) ?? blow;
    }),
  );
  // This one outlasts its prompt, which may have been over in a second.
  $effect(() => {
    const event = blow;
    if (event) return summon(() => wordEvent(event, table.cast));
  });

  $effect(() => {
    void table.prompt;
    if (table.deciding || table.targeted) return summon(() => instruction(table));
  });

  const { challenge } = $derived(table.state);
  const cast = $derived(challenge && castOf(table.state, challenge, false));
  const role = $derived(cast?.role ?? 'watcher');
  const stage = $derived(challenge?.stage);
  $effect(() => {
    if (role === 'watcher') return;
    // A challenge can start by itself, and then every second counts.
    if (role === 'player' && stage !== 'ready') return closeSheets();
    void stage;
    return summon(() => (cast ? statusOf(cast) : ''));
  });
}
