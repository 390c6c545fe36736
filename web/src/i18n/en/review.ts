import { cardCount } from './events';

const points = (count: number): string => (count === 1 ? '1 point' : `${count} points`);
const choiceCount = (count: number): string => (count === 1 ? '1 choice' : `${count} choices`);

export default {
  title: 'Game review',
  working: 'Going over the game…',
  tabs: { recap: 'Recap', replay: 'Replay', chances: 'Chances' },
  seeMove: (step: number): string => `Move ${step}`,
  readAs: 'Read as',
  wholeTable: 'The whole table',
  showMore: 'Show more',
  showLess: 'Show less',
  place: (depth: number, among: number): string => {
    if (depth === 0) return 'on top';
    return depth >= among ? 'at the bottom' : `under ${cardCount(depth)}`;
  },

  room: {
    back: 'Back to the room',
    rematch: 'A new game has started!',
    notOver:
      'There is no finished game to review here. A review lasts from a game’s end to the next deal.',
    notYours: 'Only those who played a game can review it, on the device that holds their seat.',
  },

  file: {
    download: 'Download this game',
    downloadHint: 'The room keeps it only until the next game. The file opens from the home page.',
    intro: 'Downloaded a game from its review? Open it to go through it again, every card face up.',
    private: 'The file stays on this device.',
    open: 'Open a saved game',
    reopen: 'Back to the last one',
    too_large: (mebibytes: number): string =>
      `This file is too large: a saved game is at most ${mebibytes} MB.`,
    not_a_game: 'This file is not a saved game of FATTO!',
    newer: 'This game was saved by a newer FATTO! Open it on a server that is up to date.',
    damaged: 'This saved game is damaged or cut short. Ask for another copy.',
    unreadable: 'This file could not be read. Choose it again.',
  },

  recap: {
    won: (name: string): string => `${name} wins`,
    lost: (name: string): string => `${name} loses the round`,
    length: (steps: number, fattos: number): string => `${steps} moves, ${fattos} FATTO! drawn`,
    start: 'Replay it, cards face up',
    title: 'Who hid what where',
    untouched: (name: string): string => `${name} never drew a FATTO!`,
    draws: (name: string): string => `${name} draws a FATTO!`,
    byChance: (name: string): string => `${name} draws a FATTO! by sheer bad luck`,
    hiddenBy: (name: string, hider: string): string => `${name} draws the FATTO! that ${hider} hid`,
    own: (name: string): string => `${name} draws their own hidden FATTO!`,
    onlyCard: 'It was the only card left.',
    onlyFattos: 'Every card left was a FATTO!',
    peeked: 'They had seen it with PREVISIONE.',
    odds: (fattos: number, cards: number): string =>
      `${fattos} of the ${cards} cards left ${fattos === 1 ? 'was a' : 'were'} FATTO!`,
    drawnFor: 'The game drew for them.',
    stopped: (name: string): string => `${name} stops their CARTINA.`,
    stoppedAgain: (name: string): string => `${name} stops the next one too.`,
    unusedCartina: 'They still held a CARTINA.',
    noCartinaLeft: 'No CARTINA left: out',
    outcome: {
      cartina: 'Saved by a CARTINA',
      challenge: 'Challenge passed',
      failed: 'Challenge failed: out',
      out: 'No CARTINA to play: out',
    },
    hides: (place: string): string => `Hides it ${place}.`,
    hiddenFor: (place: string): string => `The game hides it for them, ${place}.`,
    backAlone: 'It goes back as the deck’s only card.',
    drawnBy: (name: string): string => `${name} will draw it.`,
    backfires: 'It will backfire.',
    shuffledBy: (name: string): string => `${name} will shuffle the deck.`,
    stays: 'Nobody will draw it.',
  },

  replay: {
    dealt: 'The cards are dealt.',
    slider: 'Move',
    position: (step: number, steps: number): string => `Move ${step} of ${steps}`,
    previous: 'Previous move',
    next: 'Next move',
    previousFatto: 'Previous FATTO!',
    nextFatto: 'Next FATTO!',
    deck: (count: number): string => `Deck, from the top: ${cardCount(count)}`,
    hiddenBy: (name: string): string => `FATTO! hidden by ${name}`,
    hands: 'Hands',
    turn: (owed: number): string => (owed > 1 ? `${owed} turns` : 'To play'),
    winner: 'Wins',
    out: 'Out',
    noCards: 'No cards',
    discards: (count: number): string => `Discards, latest first: ${cardCount(count)}`,
    chosenFor: (name: string): string => `The game chose for ${name}.`,
  },

  stakes: {
    winning: {
      chance: 'Chance of winning',
      cost: (cost: number, margin: number): string =>
        `It cost about ${points(cost)} of winning chance (± ${margin}).`,
    },
    losing: {
      chance: 'Chance of losing',
      cost: (cost: number, margin: number): string =>
        `It added about ${points(cost)} to the chance of losing (± ${margin}).`,
    },
  },

  chances: {
    slider: 'Moment of the game',
    deal: 'Deal',
    end: 'End',
    estimates: (margin: number): string =>
      `These are estimates: bots played the game out many times from each moment. They can be off by about ${points(margin)}, and people don’t play like bots.`,
    missing:
      'There are no estimates for this game, because it was played under earlier rules or ran too long. The replay is complete.',
    turningPoints: 'Turning points',
    safeDraw: (draw: string): string => `${draw}: no FATTO!`,
    noTurningPoints: 'No single moment stands out.',
    swing: (name: string, before: number, after: number): string =>
      `${name}: from ${before}% to ${after}%`,
  },

  choices: {
    title: 'Costliest choices',
    intro: 'Judged by the hard bot, knowing only what the player knew. Luck doesn’t count.',
    mistake: 'Mistake',
    tooClose: 'Too close to call',
    made: 'Chose to',
    better: 'The hard bot would',
    noise: 'The difference is within the noise of the estimates, so this is not a mistake.',
    retry: 'Try that moment again',
    retryHint:
      'Same bots, same hands. Cards that nobody had seen are shuffled, and it doesn’t count.',
    clean: (weighed: number): string => `Nothing better found, in ${choiceCount(weighed)}.`,
    none: 'No choices of their own to judge.',
    coming: (name: string, made: string, better: string): string =>
      `${name} is about to ${made}. The hard bot would ${better}.`,
  },

  moves: {
    draw: 'draw',
    play: (card: string): string => `play ${card}`,
    playOn: (card: string, target: string): string => `play ${card} on ${target}`,
    combo: (target: string, card: string): string => `ask ${target} for ${card} with three BIANCHE`,
    allow: 'let the card pass',
    respond: (card: string): string => `answer with ${card}`,
    give: (card: string): string => `give ${card}`,
    name: (card: string): string => `ask for ${card}`,
    aim: (target: string): string => `aim at ${target}`,
    challenge: 'try a challenge',
    hide: (place: string): string => `hide the FATTO! ${place}`,
  },
};
