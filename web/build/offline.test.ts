// @vitest-environment node
import { expect, test } from 'vitest';
import { readersOf } from './offline.ts';

test('a language keeps its own files, and the English ones where it has none', () => {
  const readers = {
    'assets/index-Ab3_x-9Z.js': undefined,
    'assets/model.svelte-Ab3_x-9Z.js': undefined,
    'assets/start.en--b3_x-9Z.js': ['en'],
    'assets/start.pt-BR-Ab3_x-9Z.js': ['pt-BR'],
    'manifest.webmanifest': undefined,
    'manifest.pt-BR.webmanifest': ['pt-BR'],
    'assets/cards.en-Ab3_x-9Z.json': ['en', 'pt-BR'],
  };
  const urls = Object.keys(readers);
  expect(urls.map((url) => readersOf(url, urls, ['en', 'pt-BR']))).toEqual(Object.values(readers));
});
