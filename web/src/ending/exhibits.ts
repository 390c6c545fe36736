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
