// Downloaded with its page.
const points = (count: number): string => (count === 1 ? '1 point' : `${count} points`);

export default {
  tagline: 'How far gone are you today?',
  how: 'About two minutes of puzzles, getting harder, until your third miss. Everyone gets the same ones today, and only your first try counts.',
  notATest: 'This is a game. It is no test of whether you are fit to drive, whatever you score.',
  start: 'Start today’s run',
  resume: 'Carry on',
  practise: 'Practise',
  practiseAgain: 'Practise again',
  practiceHint: 'Practice has other puzzles, as many as you like.',
  practice: 'Practice',
  prefsHint:
    'You won’t get these here or in games. You get the same run as everyone who chose as you did. A run that has begun stays as it is.',
  toToday: 'Go to today’s run',

  round: (round: number, of: number): string => `Puzzle ${round} of ${of}`,
  lives: (lives: number): string => (lives === 1 ? '1 life left' : `${lives} lives left`),
  points,
  passed: 'GOT IT!',
  next: 'Next',
  finish: 'So, how bad is it?',
  unjudged: 'Your answer is safe.',

  verdict: 'The verdict',
  outOf: 'points out of 100',
  tally: (passed: number, of: number): string => `${passed} of ${of} passed`,
  streak: (days: number): string => (days === 1 ? 'Day 1 of a streak' : `${days} days in a row`),
  tomorrow: 'A new run comes at midnight.',
  /** By rising score. */
  titles: [
    { name: 'One with the sofa', line: 'Nobody can tell where you end and the cushions begin.' },
    { name: 'Sloth on a day off', line: 'You’ll get there. Some time next week.' },
    { name: 'Goldfish', line: 'Lovely castle. Oh look, a lovely castle.' },
    { name: 'Head in the clouds', line: 'Do send a postcard.' },
    { name: 'Oracle of the fridge', line: 'You stared into it, and it answered.' },
    { name: 'Brain in orbit', line: 'Brilliant, and nowhere near this planet.' },
    { name: 'Mass hallucination', line: 'Not one miss? We must all be seeing things.' },
  ],
  share: {
    share: 'Share the result',
    copy: 'Copy the result',
    copied: 'Copied. Paste it to your friends.',
    copyByHand: 'The text is selected: copy it from there.',
  },
  justAGame: 'Just a game: no test of fitness to drive.',
};
