import type { Place, ScreenKind, ScreenReason, Sort } from '../../wire';

interface Option {
  label: string;
  hint: string;
}

/** `how` comes before the example, `task` stays up during the attempt, `keys` is for a keyboard. */
type KindWords = Record<'name' | 'how' | 'task' | 'keys', string>;

export default {
  yours: 'Your challenge',
  theirs: (name: string): string => `${name}’s challenge`,
  level: (level: number): string => `Level ${level}`,
  seconds: (seconds: number): string => `${seconds} s`,
  timeLeft: 'Seconds left',
  passed: 'SOBER!',
  failed: 'FATTO!',
  status: {
    read: {
      player: 'Read the card aloud, then start.',
      judge: 'You are a judge. Start when everyone is ready.',
    },
    reading: (name: string): string => `${name} is reading the card.`,
    study: 'Prove that you are sober. One slip and you’re out.',
    studying: (name: string): string => `${name} is studying the example.`,
    countdown: 'Get set…',
    go: 'Go!',
    judge: 'Watch closely.',
    watch: (name: string): string => `Go, ${name}!`,
    bot: (name: string): string => `${name}, in fast-forward.`,
    vote: (name: string): string => `Did ${name} do it?`,
    lastCall: 'Last call: vote, or the screen takes over!',
    jury: 'The jury is deciding…',
    youPassed: 'You passed! Clear as a bell.',
    youFailed: 'You failed. The sofa awaits.',
    passed: (name: string): string => `${name} passed!`,
    failed: (name: string): string => `${name} failed, and is out.`,
  },
  details: {
    tally: (yes: number, no: number): string => `${yes} for, ${no} against.`,
    tie: (votes: number): string =>
      `${votes} all: those who are out break a tie, or else it passes.`,
    mistake: 'Wrong answer.',
    timeUp: 'Time ran out.',
    levelUp: (level: number): string => `Up to level ${level}.`,
  },

  ownCard: 'House challenge',
  toPass: 'To pass:',
  secret: 'For your eyes only',
  answer: 'For the judges only',
  youPartner: 'You have a part in this one!',
  start: 'Start 3-2-1',
  endEarly: 'Stop and vote',
  votePass: 'Passed',
  voteFail: 'Failed',
  jury: 'Judges',
  voted: 'has voted',

  screenReason: {
    too_few_people: 'The card drawn needs more people, so the screen stands in.',
    nobody_voted: 'Nobody voted, so the screen stands in.',
    top_level: 'At this level friends are too kind: the screen judges.',
  } satisfies Record<ScreenReason, string>,
  lastLevel: 'The last level: solve one and another follows. Nobody is this sober.',
  another: 'And another!',
  example: 'Example: not scored',
  keyboard: 'Keyboard:',
  ready: 'Ready!',
  rightAnswer: 'The right answer',
  marks: { right: 'right', wrong: 'wrong' },
  kinds: {
    clock: {
      name: 'Stop the clock',
      how: 'The clock dozes off after two seconds. Keep counting, and press STOP at the time asked for.',
      task: 'Count in your head.',
      keys: 'the space bar.',
    },
    count: {
      name: 'Count backwards',
      how: 'Tap every number, from the highest down to the lowest.',
      task: 'Highest first.',
      keys: 'type each number.',
    },
    cups: {
      name: 'Follow the cup',
      how: 'Watch where the ball hides, follow the shuffle, then pick its cup.',
      task: 'Where is the ball?',
      keys: 'the cup’s number.',
    },
    ink: {
      name: 'Lying colours',
      how: 'For each word in turn, tap the colour of its ink. Ignore what it says.',
      task: 'The ink, not the word.',
      keys: '1 to 4.',
    },
    odd: {
      name: 'Odd one out',
      how: 'You are seeing double, except for one face. Tap the one with no twin.',
      task: 'Who has no twin?',
      keys: 'the arrows, then Enter.',
    },
    sequence: {
      name: 'Light show',
      how: 'Watch the pads light up, then tap them in the same order.',
      task: 'Watch, then repeat.',
      keys: '1 to 4.',
    },
    spell: {
      name: 'Spell it backwards',
      how: 'A word shows for a moment. Spell it from its last letter to its first.',
      task: 'Last letter first.',
      keys: 'type the letters.',
    },
    sums: {
      name: 'Quick sums',
      how: 'Type each result in turn. All have two digits, and the second one counts at once.',
      task: 'Type each result.',
      keys: 'the digits, and Backspace.',
    },
    weekday: {
      name: 'What day is it?',
      how: 'You have lost track of the week. Move forward and back by days, and pick the day you land on.',
      task: 'You get one answer.',
      keys: '1 for Monday to 7 for Sunday.',
    },
  } satisfies Record<ScreenKind, KindWords>,
  stopAt: (seconds: string): string => `Stop at ${seconds} seconds`,
  margin: (seconds: string): string => `give or take ${seconds}`,
  countFrom: (from: number, by: number): string => `From ${from}, down by ${by}`,
  cup: (number: number): string => `Cup ${number}`,
  colours: ['RED', 'YELLOW', 'GREEN', 'BLUE'],
  face: (number: number): string => `Face ${number}`,
  pads: ['Star', 'Bolt', 'Crown', 'Smile'],
  erase: 'Erase',
  days: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  today: (day: string): string => `It is ${day}. Go`,
  hop: (days: number): string => `${Math.abs(days)} days ${days > 0 ? 'forward' : 'back'}`,
  whatDay: 'What day is it now?',

  settings: {
    where: 'Where is everyone?',
    places: {
      room: { label: 'Same room', hint: 'Every challenge fits: balance, mime, tongue twisters.' },
      video: { label: 'Video call', hint: 'Challenges that can be seen or heard on a call.' },
      voice: { label: 'Voice call', hint: 'Challenges that only need to be heard.' },
      no_call: { label: 'No call', hint: 'On-screen challenges only, judged by the server.' },
    } satisfies Record<Place, Option>,
    more: 'More about challenges',
    sort: 'Sort of challenge',
    sorts: {
      mixed: { label: 'Both', hint: 'Some are judged by friends, and some by the server.' },
      table: { label: 'At the table', hint: 'Friends judge. The screen only ever stands in.' },
      screen: { label: 'On screen', hint: 'Small games, judged by the server.' },
    } satisfies Record<Sort, Option>,
    physical: { label: 'Physical challenges', hint: 'Balance, mime and gestures.' },
    levels: {
      label: 'Levels at the table',
      hint: 'Each pass leaves less time, until the screen takes over. Without it, kind friends can play for ever.',
    },
    kinds: 'On-screen challenges',
    kindsHint: (always: string): string => `If nothing else suits a player, they get “${always}”`,
  },
  prefs: {
    title: 'Challenges to spare me',
    hint: 'For you alone, and nobody is told. One that is only words always remains.',
    physical: 'Physical ones',
    colour: 'Those that need colour',
    sight: 'Those that need sight',
    speed: 'Those that need quick hands',
  },
  companion: {
    title: 'Challenge deck',
    intro: 'Playing with the real cards? When someone draws a FATTO!, draw their challenge here.',
    players: 'Players still in',
    draw: 'Draw a challenge',
    left: (cards: number): string =>
      cards === 0 ? 'That was the last: the next draw shuffles.' : `Left in the deck: ${cards}`,
    none: 'No card in this deck is for so few players.',
    partner: (number: number): string => `Partner ${number}`,
    partners: 'Choose the partners yourselves: those who are out first.',
    secret: 'For the player only',
    stop: 'Stop',
    timeUp: 'Time’s up! Judges, vote.',
    options: 'Options',
    shuffle: 'Shuffle all the cards back',
  },
};
