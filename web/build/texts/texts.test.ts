import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { moduleOf } from './compile.ts';
import { faultsOf } from './faults.ts';
import { fileOf, FOLDER, languagesIn, messagesOf } from './folders.ts';
import { filledIn, pagesOf } from './page.ts';

test.each(languagesIn(FOLDER))('"%s" has the keys, arguments and slots of English', (language) => {
  expect(faultsOf(FOLDER, language)).toEqual([]);
});

test.each(['it', 'es', 'fr', 'de'])('"%s" lacks nothing', (language) => {
  const own = messagesOf(FOLDER, language);
  expect([...messagesOf(FOLDER, 'en').keys()].filter((key) => !own.has(key))).toEqual([]);
});

/** Our languages, and a Polish that has only these files, saved as Notepad does. */
function withPolish(files: Record<string, object>): string {
  const folder = mkdtempSync(join(import.meta.dirname, '../../node_modules/.generated/test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ['en/interface', 'it/interface']) {
    cpSync(join(FOLDER, path), join(folder, path), { recursive: true });
  }
  mkdirSync(join(folder, 'pl/interface'), { recursive: true });
  for (const [area, texts] of Object.entries(files)) {
    writeFileSync(fileOf(folder, 'pl', area), `\uFEFF${JSON.stringify(texts)}\r\n`);
  }
  return folder;
}

test('a new folder has its own plurals, and English for what it lacks', async () => {
  const wins = '{count, plural, one {# wygrana} few {# wygrane} other {# wygranych}}';
  const folder = withPolish({
    table: { wins, draw: 'Dobierz', menu: '' },
    page: { noScript: 'A<B' },
  });
  writeFileSync(join(folder, 'pl.js'), moduleOf(folder, 'pl', ['table', 'home']));
  const { table, home } = (await import(join(folder, 'pl.js'))).default;
  expect([3, 5].map((count) => table.wins({ count }))).toEqual(['3 wygrane', '5 wygranych']);
  expect([table.draw, table.menu, home.avatars[1]]).toEqual(['Dobierz', 'Menu', 'Frog']);
  expect(table.place({ place: 22 })).toBe('22nd');
  expect(filledIn('{notice.noScript}', folder)).toMatch(/"it">.*"en">.*"pl">A&#60;B<\/p>$/);
  const pages = pagesOf(
    '{language}: {page.invitation} {notice.noScript} manifest.webmanifest',
    folder,
  );
  expect(pages['index.pl.html']).toBe(
    'pl: Come and play cards. <p lang="pl">A&#60;B</p> manifest.pl.webmanifest',
  );
  expect(JSON.parse(pages['manifest.it.webmanifest'] ?? '')).toMatchObject({
    lang: 'it',
    description: expect.stringContaining('gioco di carte'),
    start_url: './',
  });
});

test('a mere copy of English builds, though its plural forms are not the new language’s', () => {
  const folder = withPolish({});
  cpSync(fileOf(folder, 'en', 'table'), fileOf(folder, 'pl', 'table'));
  expect(moduleOf(folder, 'pl', ['table'])).toContain('On top');
});

test('a translation that does not fit is told by its key', () => {
  const folder = withPolish({
    table: { drw: 'Dobierz', play: 'Zagraj {karta}' },
    events: { out: '{you, select, me {Odpadasz} other {{who} odpada}}' },
    packs: { 'template.quiz.text': 'Podaj stolicę' },
  });
  expect(faultsOf(folder, 'pl')).toEqual([
    'events.out: there is no case "you: me"',
    'packs.template.quiz.text: its slots must be "{a}"',
    'table.drw: English has no such key',
    'table.play: there is no {karta}',
    'table.play: {card} is missing',
    'common.languageName: it is missing',
  ]);
  const broken = withPolish({ table: { play: 'Zagraj {card' } });
  expect(() => moduleOf(broken, 'pl', ['table'])).toThrow(/table\.json, "play"/);
});
