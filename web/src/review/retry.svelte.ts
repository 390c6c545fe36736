import type { RoomClient } from '../room/client.svelte';
import type { CostlyChoice } from '../wire';

/** The way back into the game that is being reviewed. */
export interface SecondChance {
  /** The one seat whose mistake can be tried again now, if any. */
  readonly seat: number | null;
  readonly asked: boolean;
  take(choice: CostlyChoice): void;
}

/** Calls `onstart` once the room has gone back to the moment. */
export function secondChance(client: RoomClient, onstart: () => void): SecondChance {
  let asked = $state(false);
  /** The review stays on screen if another tab deals, and is then of another game. */
  let reviewed: number | undefined = $state();
  const seat = $derived.by(() => {
    if (!client.state || !client.isHost || client.playing || client.state.room.night) return null;
    const { room, view, seat, lesson } = client.state;
    const dealt = room.players.slice(0, view?.alive.length);
    const againstBots = dealt.every(({ bot, gone }, other) => other === seat || (bot && !gone));
    return view && againstBots && room.solo && !lesson && room.game === reviewed ? seat : null;
  });

  $effect(() => void (reviewed ??= client.state?.room.game));
  $effect(() => client.listen(({ type }) => (asked &&= type !== 'refused')));
  $effect(() => {
    if (asked && client.playing) onstart();
  });

  return {
    get seat(): number | null {
      return seat;
    },
    get asked(): boolean {
      return asked;
    },
    take({ step, made }): void {
      asked = true;
      client.send({ type: 'retry', step, move: made });
    },
  };
}
