import { readers } from '../readers.svelte';
import type { Device } from '../room/device.svelte';
import { nameFriend } from '../room/prefs.svelte';
import { addFriend } from '../room/seats';

/** Keeps and connects a seat that the room has put on this phone. */
export function welcomeFriend(device: Device, token: string, name: string): void {
  nameFriend(token, name);
  const language = readers.named(name);
  if (language) readers.set({ token, name, language });
  addFriend(device.code, token);
  device.add(token);
}
