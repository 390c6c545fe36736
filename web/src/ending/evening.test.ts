import { expect, test } from 'vitest';
import type { Player } from '../wire';
import { eveningOf } from './evening';

/** From each player's wins, marks and games played. */
function evening(scores: Record<string, [number, number?, number?]>) {
  const players = Object.entries(scores).map(
    ([name, [wins, marks, played]]) => ({ name, wins, marks, played }) as Player,
  );
  const { standings, winners, mostStoned } = eveningOf(players);
  const names = (holders: Player[]) => holders.map(({ name }) => name).join('');
  return {
    table: standings.map(({ rank, player }) => rank + player.name).join(' '),
    winners: names(winners),
    mostStoned: names(mostStoned),
  };
}

test('wins come first, so one player can hold both titles', () => {
  expect(evening({ A: [1, 0, 4], B: [2, 2, 4], C: [0, 1, 4], D: [1, 1, 4] })).toEqual({
    table: '1B 2A 3D 4C',
    winners: 'B',
    mostStoned: 'B',
  });
});

test('in rounds the fewest marks lead, and equals share a place and a title', () => {
  expect(evening({ A: [0, 2, 4], B: [0, 0, 4], C: [0, 2, 4], D: [0, 0, 4] })).toEqual({
    table: '1B 1D 3A 3C',
    winners: 'BD',
    mostStoned: 'AC',
  });
});

test('a latecomer does not lead by having missed the rounds', () => {
  expect(evening({ A: [0, 3, 6], B: [0, 1, 6], C: [0, 2, 6], L: [0, 0, 1] })).toEqual({
    table: '1B 2C 3A 4L',
    winners: 'B',
    mostStoned: 'A',
  });
});

test('nobody holds a title when all are level', () => {
  expect(evening({ A: [1, 1, 2], B: [1, 1, 2] })).toEqual({
    table: '1A 1B',
    winners: '',
    mostStoned: '',
  });
});

test('a room from before marks were kept has its winner, and nobody most stoned', () => {
  expect(evening({ A: [0], B: [2], C: [1] })).toEqual({
    table: '1B 2C 3A',
    winners: 'B',
    mostStoned: '',
  });
});
