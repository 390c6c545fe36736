import type en from '../en/daily';

export default {
  tagline: 'Oggi come siamo messi?',
  how: 'Un paio di minuti di sfide sempre più toste, fino al terzo errore. Oggi sono le stesse per tutti, e conta solo il primo tentativo.',
  notATest: 'È un gioco. Qualunque sia il punteggio, non dice se sei in condizione di guidare.',
  start: 'Fai il giro di oggi',
  resume: 'Riprendi il giro',
  practise: 'Allenati',
  practiseAgain: 'Allenati ancora',
  practiceHint: 'In allenamento le sfide sono altre, e ne fai quante vuoi.',
  practice: 'Allenamento',
  prefsHint:
    'Non ti toccano né qui né in partita. Il giro è lo stesso per chi fa le tue stesse scelte. Quello già iniziato resta com’è.',
  toToday: 'Vai al giro di oggi',

  round: (round, of) => `Sfida ${round} di ${of}`,
  lives: (lives) => (lives === 1 ? 'Ti resta 1 vita' : `Ti restano ${lives} vite`),
  points: (count) => (count === 1 ? '1 punto' : `${count} punti`),
  passed: 'SUPERATA!',
  next: 'Avanti',
  finish: 'Allora, è grave?',
  unjudged: 'La tua risposta è al sicuro.',

  verdict: 'Il verdetto',
  outOf: 'punti su 100',
  tally: (passed, of) => `Superate: ${passed} su ${of}`,
  streak: (days) => (days === 1 ? 'Primo giorno della serie' : `${days} giorni di fila`),
  tomorrow: 'A mezzanotte arriva un giro nuovo.',
  titles: [
    {
      name: 'Tutt’uno col divano',
      line: 'Non si capisce dove finisci tu e dove inizia il cuscino.',
    },
    { name: 'Bradipo in ferie', line: 'Ci arrivi, ci arrivi. Magari la settimana prossima.' },
    { name: 'Pesce rosso', line: 'Che bel castello. Toh, guarda, un bel castello.' },
    { name: 'Testa tra le nuvole', line: 'Mandaci almeno una cartolina.' },
    { name: 'Oracolo del frigo', line: 'L’hai fissato così a lungo che ti ha risposto.' },
    { name: 'Cervello in orbita', line: 'Geniale, ma su un altro pianeta.' },
    { name: 'Allucinazione collettiva', line: 'Neanche un errore? Ce lo siamo sognato tutti.' },
  ],
  share: {
    share: 'Condividi il risultato',
    copy: 'Copia il risultato',
    copied: 'Copiato. Incollalo agli amici.',
    copyByHand: 'Il testo è selezionato: copialo da lì.',
  },
  justAGame: 'È solo un gioco: non dice se puoi guidare.',
} satisfies typeof en;
