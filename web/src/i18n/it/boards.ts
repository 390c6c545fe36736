import type en from '../en/boards';

export default {
  animals: [
    ...['Bradipo', 'Piccione', 'Lama', 'Gatto', 'Alieno'],
    ...['Cactus', 'Panda', 'Cinghiale', 'Squalo'],
  ],
  higherThan: 'è più fatto di',
  sobererThan: 'è più lucido di',
  whoIsHighest: 'Chi è il più fatto?',
  whoIsSoberest: 'Chi è il più lucido?',

  ordered: 'Hai ordinato:',
  notOrdered: 'Citofono! Cosa non avevi ordinato?',
  snacks: [
    ...['pizza', 'kebab', 'popcorn', 'gelato', 'biscotti', 'lasagne', 'patatine', 'sushi'],
    ...['bomboloni', 'olive', 'arachidi', 'toast', 'polpette', 'piadina', 'tiramisù', 'cereali'],
    ...['supplì', 'cannoli', 'focaccia', 'pecorino', 'banane', 'taralli', 'mortadella', 'broccoli'],
    ...['gnocchi', 'crostata', 'sedano'],
  ],

  turns: ['SINISTRA', 'DESTRA'],
} satisfies typeof en;
