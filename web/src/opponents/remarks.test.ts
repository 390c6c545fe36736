import { expect, test } from 'vitest';
import { LINES } from './remarks.svelte';

test.each(Object.entries(LINES))('the lines in "%s" all differ, and are short', async (_, load) => {
  const lines = Object.values((await load()).default).flatMap((own) => Object.values(own).flat());
  expect(new Set(lines).size).toBe(lines.length);
  // More would take a third row between the seats of a full table on a small phone.
  expect(lines.filter((line) => line.length > 44)).toEqual([]);
});
