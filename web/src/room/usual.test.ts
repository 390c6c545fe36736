import { beforeEach, expect, test } from 'vitest';
import { BOX } from '../box';
import { remember } from '../storage';
import { isExactly, lengthOf, rulesFor, settingsFor } from './length';
import { withChanges } from './settings';
import { keepUsual, usualLength, usualPlace, usualSettings } from './usual';

const FRESH = {
  rules: { mode: 'standard', bastarda_stacks: false, deck: BOX, ...rulesFor('full') },
  options: {
    first: null,
    pace: 'normal',
    prompt_seconds: 60,
    night: null,
    challenges: { place: 'room', physical: true, left_out: [] },
  },
};

beforeEach(() => localStorage.clear());

test('a host’s settings come back, but for who starts', () => {
  const chosen = withChanges(FRESH, {
    rules: { mode: 'cartine_only', deck: { stop: 9 }, ...rulesFor('rounds') },
    options: {
      pace: 'fast',
      prompt_seconds: null,
      challenges: { place: 'voice', physical: false, left_out: ['ink'] },
    },
  });
  keepUsual('room', withChanges(chosen, { options: { first: 3 } }));
  expect(usualSettings('room', FRESH)).toEqual(chosen);
  expect(usualPlace()).toBe('voice');
  expect(usualSettings('phone', FRESH)).toEqual(FRESH);
});

test.each([
  null,
  7,
  'text',
  [],
  { rules: null, options: [] },
  { length: 'epic', rules: { mode: 'constructor', deck: { stop: -1, passa: 1e9, fatto: '4' } } },
  { rules: { bastarda_stacks: 'yes', retired: true, deck: { retired: 2 } } },
  { options: { first: 2, pace: 3, prompt_seconds: 1, challenges: { place: 'moon', left_out: 1 } } },
  { options: { challenges: { left_out: ['retired', null] } } },
])('what is damaged or outdated is ignored: %j', (stored) => {
  remember('usual.room', stored);
  expect(usualSettings('room', FRESH)).toEqual(FRESH);
  expect([usualPlace(), usualLength('room')]).toEqual(['room', 'full']);
});

test('the released quick deck shows as a changed quick game, and comes back as today’s', () => {
  const released = withChanges(FRESH, { rules: { quick_deck: true } });
  expect([lengthOf(released), isExactly(released)]).toEqual(['quick', false]);
  keepUsual('room', released);
  expect(usualSettings('room', FRESH).rules).toMatchObject(rulesFor('quick'));
});

test.each(['night3', 'night5', 'night7', 'rounds', 'quick'] as const)('%s comes back', (length) => {
  const chosen = withChanges(withChanges(FRESH, settingsFor('night5')), settingsFor(length));
  keepUsual('room', chosen);
  expect(usualLength('room')).toBe(length);
  expect(usualSettings('room', FRESH)).toEqual(chosen);
});

test('rounds that were kept before there were nights still have no end', () => {
  remember('usual.room', {
    length: 'rounds',
    rules: rulesFor('rounds'),
    options: { pace: 'fast' },
  });
  const { rules, options } = usualSettings('room', FRESH);
  expect([rules.first_out_loses, options.night, options.pace]).toEqual([true, null, 'fast']);
});
