import { inLanguage } from '../i18n/index.svelte';
import type { RoomClient } from '../room/client.svelte';
import type { Drawing } from '../wire';

/** Of the square that a kept drawing's path is on. */
export const PATH_SIDE = 250;

/** `name` is its author's, while they are in the room. */
export type Exhibit = Omit<Drawing, 'subject'> & { subject: string; name: string | undefined };

/** The latest first. */
export function exhibitsOf({ drawings, state }: RoomClient): Exhibit[] {
  const nameOf = (author: number): string | undefined =>
    state?.room.players.find(({ id }) => id === author)?.name;
  return drawings
    .map((drawing) => ({
      ...drawing,
      subject: inLanguage(drawing.subject),
      name: nameOf(drawing.author),
    }))
    .reverse();
}

/** Those of the game that has just ended, or of the whole night if it was its last. */
export function latestExhibitsOf(client: RoomClient): Exhibit[] {
  const room = client.state?.room;
  const first = room?.night?.first_game ?? room?.game ?? 0;
  return exhibitsOf(client).filter(({ game }) => game >= first);
}
