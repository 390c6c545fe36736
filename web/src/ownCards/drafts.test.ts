import { expect, test } from 'vitest';
import { draftOf, isTaken, keepDraft } from './drafts';

test('a draft belongs to one person in one room', () => {
  const draft = { text: 'Canta', seconds: 15 };
  keepDraft('BCDFGH', 0, draft);
  keepDraft('BCDFGH', 1, { text: 'Balla', seconds: 60 });
  expect(draftOf('BCDFGH', 0)).toEqual(draft);
  expect([draftOf('BCDFGH', 2).text, draftOf('ZZZZZZ', 0).text]).toEqual(['', '']);
});

test('a draft is taken once it was sent and the room shows it, however tidied', () => {
  const cards = [{ id: 2000, text: 'Di’ perché no', seconds: 30, played: false }];
  const draft = { text: ' Di’\n perche\u0301 \u202Eno', seconds: 30, sent: true };
  expect(isTaken(draft, cards)).toBe(true);
  for (const other of [{ sent: false }, { seconds: 15 }, { text: 'Di’ perché' }]) {
    expect(isTaken({ ...draft, ...other }, cards)).toBe(false);
  }
});
