import { expect, test } from 'vitest';
import { findAll, pass } from '../testing/components';
import { stageRoom } from '../testing/room';
import type { State, Trap } from '../wire';
import { SCENES, watched } from './fixtures';

const exit = (seat: number, trap?: Trap): State => ({
  ...SCENES.waiting,
  log: undefined,
  events: [{ type: 'out', seat, hand: [] }],
  trap,
});

test.each([
  [false, 'Your trap got Sara! Hidden right on top'],
  [true, 'Francesca’s trap got Sara! Hidden right on top'],
])('an exit names its trap, and the next one does not (TV: %s)', async (tv, told) => {
  const { show } = await stageRoom({ tv });
  const culprits = async (state: State): Promise<string[]> => {
    await pass(5000);
    await show(tv ? watched(state) : state);
    await pass(100);
    return findAll('[data-culprit]').map((node) => node.textContent.trim());
  };
  await culprits(SCENES.waiting);
  expect(await culprits(exit(2, { hider: tv ? 6 : 0, victim: 2, depth: 0, fate: 'out' }))).toEqual([
    told,
  ]);
  expect(await culprits(exit(4))).toEqual([]);
});
