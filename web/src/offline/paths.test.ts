import { expect, test } from 'vitest';
import { fileAt } from './paths';

test.each(['', '#/rules', 'index.html?x', 'index.de.html#/', 'index.pt-BR.html', 'index.de'])(
  '"%s" is the one page that is kept',
  (address) => expect(fileAt(address)).toBe('index.html'),
);

test.each(['assets/index-Ab3.js', 'manifest.de.webmanifest', 'api/info'])('%s is itself', (path) =>
  expect(fileAt(`${path}?x`)).toBe(path),
);
