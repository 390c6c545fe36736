import type { Component } from 'svelte';
import type { ScreenKind } from '../../wire';
import type { KindProps } from '../board/play';
import clock from './Clock.svelte';
import count from './Count.svelte';
import cups from './Cups.svelte';
import ink from './Ink.svelte';
import odd from './Odd.svelte';
import sequence from './Sequence.svelte';
import spell from './Spell.svelte';
import sums from './Sums.svelte';
import weekday from './Weekday.svelte';

export const KINDS: { [Kind in ScreenKind]: Component<KindProps<Kind>> } = {
  clock,
  count,
  cups,
  ink,
  odd,
  sequence,
  spell,
  sums,
  weekday,
};

/** The kinds that a countdown on screen would give away. */
export const UNTIMED: ScreenKind[] = ['clock'];
