/** A rule that starts with `*` is our ruling: the printed rules are silent or loose there. */
export default {
  title: 'How to play',
  contents: 'On this page',
  ours: 'our ruling',
  oursExplained: 'marks what we decided where the printed rules are silent. The rest is printed.',
  basics: {
    title: 'In ten seconds',
    play: 'On your turn, play any cards you like. Or none.',
    draw: 'Then draw one card. That ends your turn.',
    fatto: 'If it’s a FATTO!, you’re baked: save yourself or you’re out.',
    win: 'Last one standing wins.',
    enough: 'That’s enough to start. The table tells you the rest as you go.',
  },
  rescue: {
    title: 'You drew a FATTO!',
    short: 'FATTO!',
    cartina: { name: 'Spend a CARTINA', text: 'No questions asked. Everyone starts with one.' },
    challenge: {
      name: 'Or try a challenge',
      text: 'Prove you’re sober. Fail and you’re out, even with a CARTINA in hand.',
    },
    rules: [
      'Saved? Slip the FATTO! back into the deck, anywhere from top to bottom.',
      '*Nobody sees where, and that ends one of the turns you owe.',
      'Out? Your hand and the FATTO! are discarded. You can still witness challenges and take part in them.',
      '*Any other turns you owed are forgotten: the next player takes one.',
    ],
  },
  cards: {
    title: 'The cards',
    short: 'Cards',
    copies: (count: number): string => `${count} in a box`,
    rulings: {
      fatto: [],
      cartina: ['*It can be stopped. You then choose again: another CARTINA, or a challenge.'],
      stop: [],
      specchio: [
        '*Only the next player may mirror a PASSA, and a SPECCHIO can be mirrored too.',
        '*Mirror three BIANCHE and you name a card of your own.',
      ],
      previsione: [],
      impasta: ['*Five in a box. The printed rules show it only in an example.'],
      passa: [],
      bastarda: [
        '*Five in a box. It hits the next player, and two in a row don’t add up. The printed rules show it only in an example.',
      ],
      grazie: ['*An empty hand can’t be picked, for AIUTO and BIANCA either.'],
      aiuto: [
        '*Using the card is compulsory, and others can answer it. PASSA and BASTARDA work only on your own turn; CARTINA, STOP and SPECCHIO never do.',
      ],
      bianca: [],
    },
  },
  answers: {
    title: 'Answering a card',
    short: 'Answers',
    rules: [
      'Anyone can STOP a card. Only the player it’s aimed at can use a SPECCHIO.',
      '*Every card waits a few seconds for answers. To let it through, do nothing.',
      'An answer can be answered in turn. Every card played stays in the discards, cancelled or not.',
    ],
    cancelled: 'One STOP: the PASSA does nothing.',
    restored: 'A STOP on the STOP: the PASSA works after all.',
    mirrored: 'Mirrored: the thief gets robbed.',
  },
  challenges: {
    title: 'Challenges',
    short: 'Challenges',
    rules: [
      'A challenge marked 3+ needs three players still in. With fewer, you get another.',
      '*We wrote all the challenges. At the table the others vote on you; on the screen the game is the judge.',
      '*Once a game you can swap a table challenge before it starts, no reason asked. Judges can change their vote until the last is in.',
      '*Each one you pass makes your next one harder, until nobody could pass it.',
    ],
  },
  out: {
    title: 'When you’re out',
    short: 'Out',
    rules: [
      '*You still judge. You can also call who goes out next and who wins. Calls are final, early ones pay more, and the points are counted at the end.',
      '*Calls are secret, but before a vote the table is told whose calls ride on it.',
      '*Once a game you can swap someone else’s table challenge, before it starts. Everyone sees who did it.',
      '*Anyone watching can try a person’s on-screen challenge alongside them, for glory. You find out how you did when they’re done.',
    ],
  },
  setup: {
    title: 'The deal',
    short: 'Deal',
    rules: [
      'For 2 to 9 players. From 6 up, two boxes are mixed.',
      'Everyone gets a CARTINA, plus 7 cards with two players, 6 with three or four, 5 with five.',
      '*With six or more it’s 5 too.',
      'The deck holds the spare CARTINE and one FATTO! fewer than there are players.',
    ],
  },
  variants: {
    title: 'Ways to play',
    short: 'Variants',
    rules: [
      'Standard: a CARTINA or a challenge, as you choose.',
      'Challenges only: there is no CARTINA in the game.',
      '*CARTINE only: no challenges. Without a CARTINA you’re out at once.',
      '*House rules, if the host wants them: a CARTINA can’t be stopped; BASTARDE add up, so you pass on the turns you owe plus two.',
      '*Quick game: some cards stay in the box, and challenges start at level 2.',
      '*Rounds: the most stoned player loses. The first one out ends the round and takes a mark, then everyone is dealt in again. The deck is the quick game’s. Challenges start at level 1, and anyone’s pass makes them harder for everyone.',
      '*In quick games and rounds you take turns at starting, unless the host picks someone.',
    ],
  },
  phone: {
    title: 'On one phone',
    short: 'One phone',
    rules: [
      'The phone lies on the table. On your turn take it, tap your name, play, and cover your cards before you hand it on.',
      'When a card is played, put the phone where everyone can reach it. To answer, tap your name: the clock stops, and you can still back out. Bluffing is allowed.',
      'If a card of yours is taken, you find out which the next time you look.',
      'In a challenge you read your secret, if there is one. Then a judge takes the phone, starts the clock and taps the verdict for all.',
    ],
  },
};
