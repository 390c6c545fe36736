import { sendingBy, type ChallengeClient } from '../challenges/cast';
import type { RoomClient } from '../room/client.svelte';
import type { Racer, RoadblockView } from '../wire';

export const isInHeat = ({ status }: Racer): boolean =>
  status === 'called' || status === 'ready' || status === 'racing';

/** How far along the road, from 0 to 1. */
export const wayOf = ({ done, steps }: Racer): number => done / Math.max(steps, 1);

export interface Driver {
  racer: Racer;
  client: RoomClient;
}

/** Who is at this phone's wheel in this heat, until their attempt is over. A latecomer races too. */
export function driverOf(clients: RoomClient[], { racers }: RoadblockView): Driver | undefined {
  for (const racer of racers.filter(isInHeat)) {
    const client = clients.find(({ me }) => me?.id === racer.player);
    if (client) return { racer, client };
  }
  return undefined;
}

/** For a puzzle that appears now, `elapsedMs` into its race: each answer then says when it was given. */
export function timing(client: ChallengeClient, elapsedMs: number): ChallengeClient {
  const shownAt = performance.now() - elapsedMs;
  // An answer that is sent again, after the line dropped, keeps its time.
  const times: number[] = [];
  return sendingBy(
    () => client,
    (message) => {
      if (message.type !== 'answer') return client.send(message);
      const ms = (times[message.step] ??= Math.round(performance.now() - shownAt));
      client.send({ ...message, ms });
    },
  );
}
