import { expect, test } from 'vitest';
import { clockFace } from './clock';

test('a long wait is shown in minutes and seconds', () => {
  expect([5, 99, 100, 120, 3600].map(clockFace)).toEqual(['5', '99', '1:40', '2:00', '60:00']);
});
