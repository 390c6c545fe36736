import { expect, test } from 'vitest';
import en from '../i18n/en/packs';
import it from '../i18n/it/packs';
import type { PackCard } from '../wire';
import { toCsv } from './csv';

/** The reader's tests check that each CSV file here gives the JSON file beside it. */
const EXPORTS = '../../../crates/challenges/tests/exports';

const AWKWARD: PackCard[] = [
  ...['=1+1', "'=1+1", '@all', '-3', "'90s hits", '"Hi", she said; twice', '- **Bold** | bar'],
  ...['3+ is a mark', '(3+) so is this', 'Totale', 'sfida'],
].map((text) => ({ text, seconds: 30, min_players: 2 }));
AWKWARD.push({ text: '{a}', seconds: 9, min_players: 4, title: '+1', variants: ['=a; b', 'c'] });

test.each(Object.entries({ en, it }))(
  'the %s export is what the reader is tested on',
  async (code, words) => {
    const cards = [...words.template.challenges, ...AWKWARD];
    await expect(toCsv(cards, words.csv)).toMatchFileSnapshot(`${EXPORTS}/${code}.csv`);
    await expect(`${JSON.stringify(cards)}\n`).toMatchFileSnapshot(`${EXPORTS}/${code}.json`);

    const shown = new Set(words.template.challenges.flatMap(Object.keys));
    expect(shown).toEqual(new Set(Object.keys(words.csv.columns)));
  },
);

test('no cell begins as a formula does', () => {
  expect(toCsv(AWKWARD, en.csv)).not.toMatch(/(^|,)"?[=+\-@]/m);
});
