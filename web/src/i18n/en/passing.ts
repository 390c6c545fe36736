/** A phone that several people share. */
export default {
  iAm: (name: string): string => `I am ${name}`,
  passTo: (name: string): string => `Pass to ${name}`,
  cover: 'Cover my cards',
  coverFirst: 'Cover your cards, then hand the phone over.',
  look: 'See your cards',
  someoneElse: (name: string): string => `Not ${name}? See your cards`,
  whoAreYou: 'Who has the phone?',
  botPlays: (names: string): string =>
    `A bot is playing for ${names}. See your cards to take over.`,
  wanted: {
    turn: (name: string): string => `${name}, take the phone: it’s your turn.`,
    give: (name: string, to: string): string => `${name}, choose a card to give to ${to}.`,
    name: (name: string): string => `${name}, name the card you want.`,
    aim: (name: string): string => `${name}, choose whom the card hits.`,
    rescue: (name: string): string => `${name}, find a way out.`,
    hide: (name: string): string => `${name}, hide the FATTO! in secret.`,
  },
  question: (what: string): string => `${what}. Does anyone answer?`,
  tapYourName: 'To answer, tap your name',
  nobody: 'Nobody',
  news: {
    drew: (card: string): string => `You drew ${card}`,
    stolen: {
      gained: (card: string, from: string): string => `You stole ${card} from ${from}`,
      lost: (card: string, to: string): string => `${to} stole your ${card}`,
    },
    given: {
      gained: (card: string, from: string): string => `${from} gave you ${card}`,
      lost: (card: string, to: string): string => `You gave ${card} to ${to}`,
    },
  },
  challenge: {
    onScreen: (player: string): string => `${player} keeps the phone, and the others may watch.`,
    toPlayer: (player: string): string => `This card has a secret that only ${player} may see.`,
    toJudge: (player: string): string => `Any judge takes the phone. ${player} must not look.`,
    gotIt: 'Got it: cover it',
    readAloud: (player: string): string => `Read the card to ${player}, but not the answer.`,
    hideAnswer: 'Cover the answer',
    secretAgain: 'The secret again',
    oneVerdict: 'Agree among you: one tap votes for every judge on this phone.',
  },
};
