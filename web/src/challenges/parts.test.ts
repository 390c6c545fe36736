import { expect, test } from 'vitest';
import { partsOf } from './parts';

const BRACKETS = { plain: ['', ''], partner: ['<', '>'], slot: ['[', ']'] };

test.each([
  ['Ask {1}, then {2}…', undefined, 'Ask <Sara>, then {2}…'],
  ['Tell {1} “…”.', 'Tell {1} “…”.', 'Tell <Sara> “[…]”.'],
  ['Tell {1} “Hi. Bye.”.', 'Tell {1} “…”.', 'Tell <Sara> “[Hi. Bye.]”.'],
  ['93, down by 7', '…, down by …', '[93], down by [7]'],
  ['Say a, b, c, go', 'Say …, …, go', 'Say [a], [b, c], go'],
])('%s is shown whole, with its names and slots marked', (text, veiled, marked) => {
  const parts = partsOf(text, ['Sara'], veiled);
  expect(parts.map(({ text, kind }) => BRACKETS[kind].join(text)).join('')).toBe(marked);
});
