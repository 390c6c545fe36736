/** `line` is printed on the card, so it must fit three short rows. `detail` is the whole rule. */
export default {
  fatto: {
    name: 'FATTO!',
    line: 'Save yourself, or you’re out',
    detail:
      'Italian for “baked”. Draw it and you are out, unless a CARTINA or a challenge saves you. If you are saved, you hide it back in the deck wherever you like.',
  },
  cartina: {
    name: 'CARTINA',
    line: 'Saves you from a FATTO!',
    detail:
      'Keep it for when you draw a FATTO!: it can’t be played at any other time. It saves you, and you hide the FATTO! back in the deck wherever you like.',
  },
  stop: {
    name: 'STOP',
    line: 'Cancel the card just played',
    detail:
      'Play it when someone else has just played a card, on anybody’s turn: that card does nothing. A STOP can be stopped too. It can’t stop a FATTO! or a challenge.',
  },
  specchio: {
    name: 'SPECCHIO',
    line: 'Bounce back a card aimed at you',
    detail:
      'Only for a card played against you. GRAZIE, AIUTO, BIANCA and BASTARDA hit whoever played them instead. A STOP or SPECCHIO on your card is cancelled, and so is a PASSA that would make it your turn.',
  },
  previsione: {
    name: 'PREVISIONE',
    line: 'Peek at the top 3 cards',
    detail:
      'Look at the top three cards of the deck. Nobody else sees them, and their order stays the same. It is still your turn.',
  },
  impasta: {
    name: 'IMPASTA',
    line: 'Shuffle the deck',
    detail:
      'Shuffle the deck, so that whatever anyone knew about it is useless. It is still your turn, and you still have to draw.',
  },
  passa: {
    name: 'PASSA',
    line: 'End a turn without drawing',
    detail: 'End your turn without drawing. If you owe two turns, it gets you out of only one.',
  },
  bastarda: {
    name: 'BASTARDA',
    line: 'No draw. Next player takes 2 turns',
    detail:
      'End every turn you owe without drawing. The next player has to take two turns in a row.',
  },
  grazie: {
    name: 'GRAZIE',
    line: 'Steal a random card',
    detail:
      'Pick an opponent and take a random card from their hand. Only the two of you see which. It is still your turn.',
  },
  aiuto: {
    name: 'AIUTO',
    line: 'Play a rival’s card, at random',
    detail:
      'Pick an opponent and turn over one of their cards at random. You must play it at once as your own. If it can’t be played, like a CARTINA, STOP or SPECCHIO, it is just discarded.',
  },
  bianca: {
    name: 'BIANCA',
    line: '1: get a gift. 3: name the card you want',
    detail:
      'Play one, and the opponent you pick gives you a card of their choice. Play three together and you name the card: if they have it, it’s yours, and if not you get nothing.',
  },
};
