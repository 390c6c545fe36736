import type { ClientMessage, RoomInfo } from '../wire';
import { withChanges } from './settings';

/** A message whose effect on the room is known beforehand. */
export type Edit = Extract<ClientMessage, { type: 'configure' | 'lock' | 'reorder' }>;

export function isEdit(message: ClientMessage): message is Edit {
  return ['configure', 'lock', 'reorder'].includes(message.type);
}

export function edited(room: RoomInfo, edit: Edit): RoomInfo {
  switch (edit.type) {
    case 'configure':
      return { ...room, ...withChanges(room, edit) };
    case 'lock':
      return { ...room, locked: edit.locked };
    case 'reorder': {
      const place = ({ id }: { id: number }): number => edit.players.indexOf(id);
      return { ...room, players: [...room.players].sort((a, b) => place(a) - place(b)) };
    }
  }
}

/** The edits still on their way once `room` has come. They are answered in order, one a state. */
export function stillPending(edits: Edit[], room: RoomInfo): Edit[] {
  const [oldest, ...later] = edits;
  return oldest && JSON.stringify(edited(room, oldest)) === JSON.stringify(room) ? later : edits;
}
