import { MAX_OWN_CARDS } from '../../limits';

export default {
  title: 'Surprise challenges',
  write: 'Write a challenge',
  invitation: 'Nobody sees it until it is drawn',
  inDeck: (count: number): string =>
    `${count} ${count === 1 ? 'surprise' : 'surprises'} in the deck`,
  count: (count: number): string => `${count} ${count === 1 ? 'challenge' : 'challenges'}`,
  wrote: (count: number): string => `wrote ${count} ${count === 1 ? 'challenge' : 'challenges'}`,
  advice:
    'A good one is easy with a clear head, funny to watch, and plain to judge. Nothing dangerous or unkind.',
  text: 'Your challenge',
  examples: [
    'Name five things in my fridge, like a football commentator',
    'Tell us how we met, in exactly ten words',
    'Imitate three of us until we guess them all',
    'Sell us your left shoe with three good reasons',
    'Pay everyone a compliment that starts with their initial',
  ],
  tooLong: (count: number): string =>
    `Too long by ${count} ${count === 1 ? 'character' : 'characters'}.`,
  time: 'Time to do it',
  add: 'Slip it into the deck',
  secret: 'It stays secret until it is drawn. Then it shows your name.',
  added: 'It’s in the deck. Keep a straight face.',
  full: `That’s all ${MAX_OWN_CARDS}. Take one back to write another.`,
  unplayed: 'With the room as it is now, these will not come up. What you wrote is kept.',
  yours: (count: number): string => `Yours: ${count} of ${MAX_OWN_CARDS}`,
  played: 'drawn',
  erase: (text: string): string => `Take back: ${text}`,
  whoWrites: 'Who is writing?',
  writing: (name: string): string => `${name} is writing: no peeking`,
  passOn: 'Done, pass the phone',
  option: {
    label: 'Surprise challenges',
    hint: `Everyone may write up to ${MAX_OWN_CARDS}, secret until drawn.`,
  },
  clear: (count: number): string =>
    count === 1 ? 'Discard their challenge' : `Discard their ${count} challenges`,
};
