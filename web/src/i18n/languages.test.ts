import { expect, test } from 'vitest';
import { MESSAGES } from './languages';

/** Each text's path, and whether it is words, a function or blank. */
function shape(value: unknown, path = ''): string[] {
  if (typeof value === 'function') return [`${path}: function`];
  if (typeof value !== 'object' || value === null) {
    return [`${path}: ${String(value ?? '').trim() ? typeof value : 'BLANK'}`];
  }
  return Object.entries(value)
    .flatMap(([key, inner]) => shape(inner, `${path}.${key}`))
    .sort();
}

for (const [language, messages] of Object.entries(MESSAGES)) {
  test(`no text is missing or empty in "${language}"`, () => {
    expect(shape(messages)).toEqual(shape(MESSAGES.en));
    expect(shape(messages).filter((line) => line.endsWith('BLANK'))).toEqual([]);
  });
}
