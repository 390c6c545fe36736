import { expect, test, vi } from 'vitest';
// Players keep files like this one, so it is never regenerated.
import VERSION_1 from '../../e2e/fixtures/saved-game-v1.json?raw';
import type { SavedGame } from '../wire';
import { checkGame, FileError, openGame, type FileProblem } from './file';
import { fattoStories } from './stories';

// Some of these files are megabytes long, and a busy machine must not fail them.
vi.setConfig({ testTimeout: 60_000 });

function changed(change: (game: SavedGame) => unknown): string {
  const game = JSON.parse(VERSION_1) as SavedGame;
  change(game);
  return JSON.stringify(game);
}

test('a version 1 file opens whole, also with fields that this version does not know', async () => {
  const text = changed((game) => Object.assign(game.steps[0] ?? {}, { later: true }));
  expect(await openGame(new Blob([text]))).toEqual(JSON.parse(text));
});

test.each<[string, FileProblem, BlobPart]>([
  ['cut short', 'damaged', VERSION_1.slice(0, 5000)],
  ['empty', 'not_a_game', ''],
  ['null', 'not_a_game', 'null'],
  ['a picture', 'not_a_game', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ['nested a million deep', 'not_a_game', '['.repeat(1e6) + ']'.repeat(1e6)],
  ['over 4 MiB', 'too_large', VERSION_1.padEnd(4 * 2 ** 20 + 1)],
  ['of version 3', 'newer', changed((game) => Object.assign(game, { version: 3, steps: 'new' }))],
  ['of no version', 'damaged', changed((game) => Object.assign(game, { version: undefined }))],
  ['with its deck reversed', 'damaged', changed((game) => game.deal.deck.reverse())],
  ['with a seat too few', 'damaged', changed((game) => game.players.pop())],
])('a file that is %s is refused as %s', async (_, problem, content) => {
  await expect(openGame(new Blob([content]))).rejects.toMatchObject({ problem });
});

test('whatever value is spoilt, a file is refused or plays to its end', () => {
  const game = JSON.parse(VERSION_1);
  const outcomes = { refused: 0, accepted: new Set<string>() };
  const seen = new Set<string>();
  const spoil = (holder: Record<string, unknown>, path: string) => {
    for (const [key, value] of Object.entries(holder)) {
      const place = Array.isArray(holder) ? `${path}[]` : `${path}${holder.type ?? ''}.${key}`;
      for (const junk of seen.has(place) ? [] : [-1, 1.5, 1e12, '__proto__', {}, [[]]]) {
        holder[key] = junk;
        try {
          fattoStories(checkGame(game));
          outcomes.accepted.add(place.replace(/^\.rules.*/, '.rules'));
        } catch (error) {
          if (!(error instanceof FileError)) throw error;
          outcomes.refused++;
        }
      }
      seen.add(place);
      holder[key] = value;
      if (value && typeof value === 'object') spoil(value as Record<string, unknown>, place);
    }
  };
  spoil(game, '');
  // Any text is a name, and playback doesn't read the rules.
  expect([...outcomes.accepted]).toEqual(['.players[].name', '.rules']);
  expect(outcomes.refused).toBeGreaterThan(500);
});
