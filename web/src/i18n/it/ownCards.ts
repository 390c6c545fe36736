import { MAX_OWN_CARDS } from '../../limits';
import type en from '../en/ownCards';

export default {
  title: 'Sfide a sorpresa',
  write: 'Scrivi una sfida',
  invitation: 'Nessuno la vede finché non esce',
  inDeck: (count) => `${count} ${count === 1 ? 'sorpresa' : 'sorprese'} nel mazzo`,
  count: (count) => `${count} ${count === 1 ? 'sfida' : 'sfide'}`,
  wrote: (count) => `ha scritto ${count} ${count === 1 ? 'sfida' : 'sfide'}`,
  advice:
    'Quella giusta è facile da lucidi, fa ridere chi guarda e si giudica al volo. Niente di pericoloso o cattivo.',
  text: 'La tua sfida',
  examples: [
    'Elenca cinque cose del mio frigo come in una telecronaca',
    'Racconta come ci siamo conosciuti in dieci parole esatte',
    'Imita tre di noi finché non li indoviniamo tutti',
    'Vendici la tua scarpa sinistra con tre buoni motivi',
    'Fai a ognuno un complimento che cominci con la sua iniziale',
  ],
  tooLong: (count) =>
    count === 1 ? 'C’è un carattere di troppo.' : `Ci sono ${count} caratteri di troppo.`,
  time: 'Tempo per farla',
  add: 'Mettila nel mazzo',
  secret: 'Resta segreta finché non esce. Poi si vede che è tua.',
  added: 'È nel mazzo. Fai finta di niente.',
  full: `Sei a quota ${MAX_OWN_CARDS}. Ritirane una per scriverne un’altra.`,
  unplayed: 'Per com’è la stanza adesso, queste sfide non escono. Quello che hai scritto resta.',
  yours: (count) => `Le tue: ${count} su ${MAX_OWN_CARDS}`,
  played: 'già uscita',
  erase: (text) => `Ritira: ${text}`,
  whoWrites: 'Chi scrive?',
  writing: (name) => `Scrive ${name}: non si sbircia`,
  passOn: 'Ho finito, passo il telefono',
  option: {
    label: 'Sfide a sorpresa',
    hint: `Ognuno può scriverne fino a ${MAX_OWN_CARDS}, segrete finché non escono.`,
  },
  clear: (count) => (count === 1 ? 'Scarta la sua sfida' : `Scarta le sue ${count} sfide`),
} satisfies typeof en;
