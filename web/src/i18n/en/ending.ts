// Not in the index: these come with the ending's own code.
import type { Deed } from '../../wire';

export interface AwardWords {
  title: string;
  fact: string;
}

const some = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

const most: Record<Deed, (count: number) => AwardWords> = {
  challenges: (count) => ({ title: 'Nine lives', fact: `Survived ${some(count, 'challenge')}` }),
  thefts: (count) => ({ title: 'Sticky fingers', fact: `Took ${some(count, 'card')} off others` }),
  responses: (count) => ({
    title: 'Buzzkill',
    fact: `Hit back ${count === 1 ? 'once' : `${count} times`} with STOP or SPECCHIO`,
  }),
  fatti: (count) => ({ title: 'FATTO! magnet', fact: `Drew ${count} FATTO!` }),
  dodges: (count) => ({ title: 'Not my turn', fact: `Ducked out of ${some(count, 'draw')}` }),
  peeks: (count) => ({ title: 'Third eye', fact: `Took ${some(count, 'peek')} at the deck` }),
  leftovers: (count) => ({
    title: 'Saving it for later',
    fact: `Went out holding ${some(count, 'card')}`,
  }),
  safe_draws: (count) => ({ title: 'The munchies', fact: `Drew ${some(count, 'card')} safely` }),
};

export default {
  summary: 'How it went',
  order: 'Order of finishing',
  place: (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`,
  awards: 'Awards',
  most,
  luck: (percent: number): AwardWords => ({
    title: 'Luckiest draw',
    fact: `Drew safely at ${percent}% risk`,
  }),
  badLuck: (percent: number): AwardWords => ({
    title: 'Rotten luck',
    fact: `Hit a FATTO! at just ${percent}% risk`,
  }),
  hiding: (depth: number, fatal: boolean, victim: string | null): AwardWords => ({
    title: 'Cruellest hiding place',
    fact: `${depth === 0 ? 'Right on top' : `Under ${some(depth, 'card')}`}, and it ${fatal ? 'finished' : 'caught'} ${victim ?? 'someone'}`,
  }),
  shared: (fact: string): string => `Tied. ${fact}`,

  evening: 'The evening so far',
  winner: 'Top of the evening',
  mostStoned: 'Most stoned',
  level: 'All level',
  tied: (count: number): string => `${count} tied`,
  nobody: 'Nobody yet',
  legend: { wins: 'wins', marks: 'marks', played: 'played' },
  played: (count: number): string => `${count} played`,
  left: 'has left',

  picture: {
    open: 'Picture',
    title: 'One for the album',
    share: 'Share',
    save: 'Save',
    failed: 'This browser could not make the picture. A screenshot will do.',
    notShared: 'It could not be shared. Save it, and send it from your chat.',
  },
};
