import { afterEach, expect, test, vi } from 'vitest';
import { recall, remember } from './storage';

afterEach(() => void vi.unstubAllGlobals());

test('a value is kept as JSON under the released prefix', () => {
  remember('played', true);
  expect(localStorage.getItem('fatto.1.played')).toBe('true');
  expect(recall('played', false)).toBe(true);
});

test('a damaged value gives the fallback', () => {
  localStorage.setItem('fatto.1.seats', '[{');
  expect(recall('seats', [])).toEqual([]);
});

test('where storage is refused, a value lasts for the visit', () => {
  const refuse = () => {
    throw new DOMException('refused', 'SecurityError');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
  remember('language', 'it');
  expect(recall('language', 'en')).toBe('it');
});
