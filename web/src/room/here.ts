import { createContext } from 'svelte';
import type { Device } from './device.svelte';

/** The connections of the room on screen, for what goes by people and not by their seats. */
export const [getDevice, setDevice] = createContext<Device>();
