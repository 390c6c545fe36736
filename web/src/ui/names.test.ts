import { expect, test } from 'vitest';
import { cut, shorten, tellApart } from './names';

test.each([
  ['Francesca', 'Francesca'],
  ['Pierfrancesco (2)', 'Pierfrancesco (2)'],
  ['Maria Concetta Rossi', 'Maria Conce…'],
  ['Maria Concetta Rossi (12)', 'Maria Conce… (12)'],
  ['👩‍👩‍👧'.repeat(13), '👩‍👩‍👧'.repeat(13)],
  ['👩‍👩‍👧'.repeat(14), `${'👩‍👩‍👧'.repeat(11)}…`],
])('in a line, %s is %s', (name, short) => {
  expect(shorten(name)).toBe(short);
});

test.each([
  [['Alessandro', 'Alessandra', 'Luca'], 5, ['Ales…o', 'Ales…a', 'Luca']],
  [['Alessandro', 'Alessandra', 'Alessio', 'Alessia'], 4, ['Al…ro', 'Al…ra', 'Al…io', 'Al…ia']],
  [['Maria Concetta Rossi', 'Maria Francesca Rossi'], 5, ['Mari…C…', 'Mari…F…']],
  [['Maria Rossi', 'Massimiliano'], 1, ['Mar…', 'Mas…']],
  [['Francesca', 'Franco'], 8, ['Francesc…', 'Franco']],
])('%s in %d letters', (names, kept, short) => {
  tellApart(names);
  expect(names.map((name) => cut(name, kept))).toEqual(short);
});

test('at no length do two names read the same', () => {
  const names = 'Ale Alex Alessio Alessia ALESSANDRO Alessandra Antonio Antonia Antonietta'
    .split(' ')
    .flatMap((name) => [name, `${name} Rossi`]);
  tellApart(names);
  for (let kept = 1; kept < 20; kept++) {
    expect(new Set(names.map((name) => cut(name, kept).toLowerCase())).size).toBe(names.length);
  }
});
