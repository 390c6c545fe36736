import { posix } from 'node:path';
import { expect, test } from 'vitest';

const sources = import.meta.glob<string>(['/src/**/*.{ts,svelte}', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, first = '']) => first);

function resolved(from: string, name: string): string {
  const path = posix.join(from, '..', name);
  return [`${path}.ts`, `${path}/index.ts`].find((file) => file in sources) ?? path;
}

/** The areas of a module and of all that comes with it. */
function areasOf(entry: string): string[] {
  const files = new Set([entry]);
  for (const file of files) {
    const names = captured(sources[file] ?? '', /(?:im|ex)port (?!type )[^;(]*?from '(\.[^']+)'/g);
    for (const name of names) files.add(resolved(file, name));
  }
  return [...files].flatMap((file) => captured(sources[file] ?? '', /apart\('(\w+)'\)/g)).sort();
}

test('each download names the areas that it says, and the first load says none', () => {
  const downloads = Object.entries(sources).flatMap(([file, text]) =>
    [...text.matchAll(/(?<!typeof )import\('(\.[^']+)'\)((?:,\s*'\w+')*)/g)].map(
      ([, name = '', areas = '']) => ({ file, name, areas: captured(areas, /(\w+)/g).sort() }),
    ),
  );
  expect(downloads.filter(({ areas }) => areas.length > 0)).not.toEqual([]);
  expect(downloads).toEqual(
    downloads.map(({ file, name }) => ({ file, name, areas: areasOf(resolved(file, name)) })),
  );
  expect(areasOf('/src/main.ts')).toEqual([]);
});
