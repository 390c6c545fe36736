import { expect, test } from 'vitest';
import type { Card, SeenEvent, Transfer } from '../wire';
import { newsFor } from './news';

const drew = (seat: number, card: Card | null): SeenEvent => ({ type: 'drew', seat, card });
const moved = (
  from: number,
  to: number,
  card: Card | null,
  how: Transfer = 'stolen',
): SeenEvent => ({
  type: 'moved',
  from,
  to,
  how,
  card,
});
const played = (seat: number, revealed = false): SeenEvent => ({
  type: 'played',
  play: { seat, card: 'grazie', against: 1, name: null },
  revealed,
});
const cards = (log: SeenEvent[], unattended?: number): Card[] =>
  newsFor(log, 0, unattended).map(({ card }) => card);

test('tells the last draw, and every card lost or gained since', () => {
  const log = [moved(0, 1, 'aiuto'), drew(0, 'passa'), moved(0, 1, 'stop'), moved(2, 0, 'bianca')];
  expect(cards(log)).toEqual(['passa', 'stop', 'bianca']);
});

test('tells nothing of other people', () => {
  expect(cards([drew(1, null), moved(1, 2, null), moved(1, 2, 'stop', 'named')])).toEqual([]);
});

test('a theft before the first turn is told', () => {
  expect(cards([played(1), moved(0, 1, 'stop'), drew(1, null)])).toEqual(['stop']);
});

test('a gift is told to its giver too', () => {
  expect(cards([drew(0, 'passa'), moved(0, 1, 'stop', 'given')])).toEqual(['stop']);
});

test('a move of their own shows that they were told, and a card that played itself does not', () => {
  expect(cards([moved(0, 1, 'stop'), played(0)])).toEqual([]);
  expect(cards([moved(0, 1, 'stop'), played(0, true)])).toEqual(['stop']);
});

test('nor does a move that a deadline or a bot made for them', () => {
  const log = [moved(0, 1, 'aiuto'), played(0), moved(0, 1, 'stop'), drew(0, 'passa')];
  expect(cards(log, 1)).toEqual(['stop', 'passa']);
  expect(cards(log, Infinity)).toEqual(['aiuto', 'stop', 'passa']);
});

test('a long absence is cut to the latest news', () => {
  const log = [...Array.from({ length: 40 }, () => drew(0, 'passa')), drew(0, 'stop')];
  expect(cards(log, Infinity)).toEqual([...Array(5).fill('passa'), 'stop']);
});
