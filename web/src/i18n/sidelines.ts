import en from './en/sidelines';
import { apart } from './index.svelte';
import it from './it/sidelines';

export const sidelines = apart({ en, it });
