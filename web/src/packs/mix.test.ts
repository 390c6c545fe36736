import { expect, test } from 'vitest';
import type { Pack } from '../wire';
import { adding, listsOf, mixed, rememberMix } from './mix';

const list = (name: string, ...texts: string[]): Pack => ({
  name,
  challenges: texts.map((text) => ({ text, seconds: 30, min_players: 2 })),
});
const numbered = (name: string, count: number): Pack =>
  list(name, ...Array.from({ length: count }, (_, n) => `${name} ${n}`));

test('a second list joins the first, and an edited one takes its own place', () => {
  const both = adding([list('A', 'Hum', 'Hop')], list('B', 'Hop', 'Sing')).lists;
  expect(mixed(both)).toEqual(list('A + B', 'Hum', 'Hop', 'Sing'));
  expect(mixed(adding(both, list('B', 'Mime')).lists)).toEqual(list('A + B', 'Hum', 'Hop', 'Mime'));
});

test('what does not fit is counted, and the earlier lists stay whole', () => {
  const { lists, spare } = adding([numbered('A', 400)], numbered('B', 150));
  expect([lists, spare]).toEqual([[numbered('A', 400), numbered('B', 100)], 50]);
  expect(adding(lists, list('C', 'Hum'))).toEqual({ lists, spare: 1 });
});

test('the lists of the pack in play are found again, however long their names', () => {
  const lists = [list('è'.repeat(59), 'Hum'), list('B', 'Hop')];
  rememberMix(lists);
  expect(listsOf({ name: 'è'.repeat(59), challenges: 2 }, [])).toEqual(lists);
  expect(listsOf({ name: 'C', challenges: 1 }, [list('C', 'Hum')])).toEqual([list('C', 'Hum')]);
  expect(listsOf({ name: 'C', challenges: 2 }, [list('C', 'Hum')])).toBeNull();
});
