// All of the stage that the first hand does without.
export { default as Act } from './Act.svelte';
export { default as Jinx } from './Jinx.svelte';
export { default as OnDeck } from './OnDeck.svelte';
export { default as Owls } from './Owls.svelte';
export { Roost } from './roost.svelte';
