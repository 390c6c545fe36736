import { expect, test } from 'vitest';
import type { SeenEvent } from '../wire';
import { wordMissed } from './missed';

const cast = { names: ['Sara', 'Luca'], reader: 0 };
const play = { seat: 0, against: null, name: null };
const earlier: SeenEvent = { type: 'drew', seat: 0, card: 'stop' };
const since: SeenEvent[] = [
  { type: 'moved', from: 0, to: 1, how: 'stolen', card: 'stop' },
  { type: 'moved', from: 0, to: 1, how: 'named', card: 'passa' },
  { type: 'drew_fatto', seat: 1 },
  { type: 'played', play: { ...play, seat: 1, card: 'cartina' }, revealed: false },
  { type: 'hid', seat: 1, depth: null },
];

test.each<[string, SeenEvent]>([
  ['drew PASSA for you', { type: 'drew', seat: 0, card: 'passa' }],
  ['drew FATTO! for you', { type: 'drew_fatto', seat: 0 }],
  ['played your CARTINA', { type: 'played', play: { ...play, card: 'cartina' }, revealed: false }],
  [
    'aimed GRAZIE at Luca for you',
    { type: 'played', play: { ...play, card: 'grazie', against: 1 }, revealed: true },
  ],
  ['gave your BIANCA to Luca', { type: 'moved', from: 0, to: 1, how: 'given', card: 'bianca' }],
  ['asked for CARTINA in your place', { type: 'named', seat: 0, target: 1, card: 'cartina' }],
  ['began a challenge for you', { type: 'challenge_began', seat: 0 }],
  ['hid the FATTO! for you, at random', { type: 'hid', seat: 0, depth: 4 }],
])('whatever the others did since, the game %s', (deed, event) => {
  expect(wordMissed([earlier, event, ...since], cast)).toBe(`Time ran out, so the game ${deed}.`);
});

test('a deed that has left the log is not guessed at', () => {
  expect(wordMissed(since, cast)).toBe('Time ran out, so the game moved for you.');
});
