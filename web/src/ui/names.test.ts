import { expect, test } from 'vitest';
import { shorten } from './names';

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
