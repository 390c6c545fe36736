import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { fileOf, gains, readProgress } from './file';
import { joined, MOST_GAMES, NOTHING, type Game, type Progress } from './record';

const V1 = readFileSync('e2e/fixtures/progress-v1.json', 'utf8');
const read = (content: BlobPart) => readProgress(new Blob([content]));
const changed = (change: object) => read(JSON.stringify({ ...JSON.parse(V1), ...change }));
const game = (id: string, won = true, at = 1): Game => ({ id, at, against: ['tino'], won });

/** The store as a newly opened tab has it. */
function openTab() {
  vi.resetModules();
  return import('./store.svelte');
}

beforeEach(() => localStorage.clear());

test('version 1 opens whole, as a file and as stored, with what this release does not know', async () => {
  const { games, levels, days } = JSON.parse(V1) as Progress;
  expect(await read(V1)).toEqual({ games, levels, days });
  localStorage.setItem('fatto.1.progress', V1);
  const tab = await openTab();
  tab.noteLevel('sums', 0);
  expect(await readProgress(fileOf(tab.progress()))).toEqual({ games, levels, days });
});

test('a byte order mark changes nothing', async () => {
  expect(await read(`\ufeff${V1}`)).toEqual(await read(V1));
});

test('a bad file is named for what it is', async () => {
  for (const text of ['', 'null', '[]', 'hello', '{"format":"fatto-game"}']) {
    expect(await read(text)).toBe('not_progress');
  }
  expect(await read(V1.slice(0, -40))).toBe('damaged');
  expect(await read(' '.repeat(9 * 2 ** 20))).toBe('too_large');
  expect(await changed({ version: 2, games: 'anything' })).toBe('newer');
  const faults = [
    ...[{ version: '1' }, { games: {} }, { games: [null] }, { games: [game('<b>')] }],
    ...[{ levels: { sums: -1 } }, { levels: [] }, { days: { today: { score: 1 } } }],
    { days: { '2027-01-01': { score: '9' } } },
  ];
  for (const fault of faults) expect(await changed(fault), JSON.stringify(fault)).toBe('damaged');
});

test('an import adds to what is there, keeps the better, and does so once', async () => {
  const tab = await openTab();
  const file = (await read(V1)) as Progress;
  tab.noteGame(game('own'));
  tab.noteLevel('sums', 4);
  tab.noteLevel('cups', 0);
  tab.noteDay('2026-12-28', { score: 99 });
  const before = tab.progress();
  tab.takeIn(file);
  const once = tab.progress();
  expect(gains(before, once)).toEqual([4, 2, 1]);
  expect(once.levels).toEqual({ sums: 4, cups: 3, later_kind: 1 });
  expect(once.days['2026-12-28']).toEqual({ score: 99 });
  tab.takeIn(file);
  expect(tab.progress()).toEqual(once);
});

test('two tabs lose nothing of each other’s and count nothing twice', async () => {
  const [one, other] = [await openTab(), await openTab()];
  one.noteGame(game('a', false));
  other.noteGame(game('a', false, 2));
  other.noteGame(game('b', true, 3));
  one.noteDay('2027-01-01', { score: 1 });
  other.noteDay('2027-01-01', { score: 5 });
  expect((await openTab()).progress()).toEqual({
    games: [game('a', false), game('b', true, 3)],
    levels: {},
    days: { '2027-01-01': { score: 1 } },
  });
});

test('a damaged entry in storage costs only itself', async () => {
  localStorage.setItem('fatto.1.progress', JSON.stringify({ games: [7, game('a')], levels: 3 }));
  expect((await openTab()).progress()).toEqual({ ...NOTHING, games: [game('a')] });
});

test('what a later release stored is left alone', async () => {
  localStorage.setItem('fatto.1.progress', '{"version":2}');
  (await openTab()).noteGame(game('a'));
  expect(localStorage.getItem('fatto.1.progress')).toBe('{"version":2}');
});

test('beyond the limit the oldest games go', () => {
  const games = Array.from({ length: MOST_GAMES }, (_, at) => game(`${at}`, true, at));
  const newest = game('new', true, MOST_GAMES);
  const all = joined({ ...NOTHING, games: [newest] }, { ...NOTHING, games });
  expect(all.games).toEqual([...games.slice(1), newest]);
});
