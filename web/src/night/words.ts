import { apart } from '../i18n/index.svelte';

export const words = apart('night');
