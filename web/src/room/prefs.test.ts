import { expect, test } from 'vitest';
import { changePrefs, currentPrefs, nameFriend } from './prefs.svelte';

test('a friend rules things out for themselves alone, and finds them so in the next room', () => {
  const ruledOut = (token) => [currentPrefs(token).no_physical, currentPrefs(token).no_speech];
  changePrefs({ no_speech: true }, 'own');
  nameFriend('first', 'Luka');
  changePrefs({ no_physical: true }, 'first');
  nameFriend('first', 'Luca');
  nameFriend('second', 'Luca');
  nameFriend('other', 'Bea');
  expect(['own', 'second', 'other'].map(ruledOut)).toEqual([
    [false, true],
    [true, false],
    [false, false],
  ]);
});
