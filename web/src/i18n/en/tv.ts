import type { Family } from '../../wire';

/** A family of our table cards, or where else a challenge comes from. */
export type Subject = Family | 'screen' | 'pack' | 'own';

/** Downloaded with the television, so not in the index. */
export default {
  turnOf: 'Up now',
  inTrouble: 'In trouble',
  saved: 'Saved!',
  risk: 'FATTO! risk',
  heat: { low: 'Chill', some: 'Sweaty palms', high: 'Paranoia' },
  drawing: (name: string): string => `${name} draws…`,
  phew: 'PHEW!',
  safe: (name: string): string => `${name} gets away with it`,
  left: (count: number): string => `${count} still standing`,
  lost: 'The most stoned loses the round',
  counting: 'The votes, please…',
  vote: { passed: 'Sober', failed: 'Baked' },
  subjects: {
    words: 'Alphabet soup',
    numbers: 'Fuzzy maths',
    memory: 'Goldfish memory',
    talk: 'The gift of the gab',
    group: 'Two against one',
    gestures: 'Body language',
    props: 'Butterfingers',
    screen: 'Screen test',
    pack: 'Special delivery',
    own: 'With friends like these',
  } satisfies Record<Subject, string>,
};
