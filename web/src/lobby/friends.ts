import type { Device } from '../room/device.svelte';
import { nameFriend } from '../room/prefs.svelte';
import { addFriend } from '../room/seats';

/** Keeps and connects a seat that the room has put on this phone. */
export function welcomeFriend(device: Device, token: string, name: string): void {
  nameFriend(token, name);
  addFriend(device.code, token);
  device.add(token);
}
