import { expect, test } from 'vitest';
import { MESSAGES } from './languages';

const FILES = import.meta.glob('./*/*.ts', { eager: true, import: 'default' });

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

function shapeOf(language: string): string[] {
  const folder = `./${language}/`;
  return Object.entries(FILES)
    .filter(([path]) => path.startsWith(folder))
    .flatMap(([path, texts]) => shape(texts, path.slice(folder.length)));
}

for (const language of Object.keys(MESSAGES)) {
  test(`no text is missing or empty in "${language}"`, () => {
    const texts = shapeOf(language);
    expect(texts).toContain('review.ts.title: string');
    expect(texts).toEqual(shapeOf('en'));
    expect(texts.filter((line) => line.endsWith('BLANK'))).toEqual([]);
  });
}
