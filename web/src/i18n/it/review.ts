import type en from '../en/review';

const cards = (count: number): string => (count === 1 ? '1 carta' : `${count} carte`);
const points = (count: number): string => (count === 1 ? '1 punto' : `${count} punti`);
const choiceCount = (count: number): string => (count === 1 ? '1 scelta' : `${count} scelte`);

export default {
  title: 'La moviola',
  working: 'Riguardiamo la partita…',
  tabs: { recap: 'In breve', replay: 'Mosse', chances: 'Analisi' },
  seeMove: (step) => `Mossa ${step}`,
  readAs: 'Con gli occhi di',
  wholeTable: 'Tutto il tavolo',
  showMore: 'Vedi tutto',
  showLess: 'Basta così',
  place: (depth, among) => {
    if (depth === 0) return 'in cima';
    return depth >= among ? 'in fondo' : `sotto ${cards(depth)}`;
  },

  room: {
    back: 'Torna alla stanza',
    rematch: 'È iniziata una nuova partita!',
    notOver:
      'Qui non c’è una partita finita da rivedere. La moviola apre a fine partita, fino alla successiva.',
    notYours:
      'Può rivedere una partita solo chi l’ha giocata, dal dispositivo che ha il suo posto.',
  },

  file: {
    download: 'Scarica la partita',
    downloadHint:
      'La stanza la tiene solo fino alla prossima partita. Il file si apre dalla pagina iniziale.',
    intro: 'Hai scaricato una partita dalla moviola? Aprila per rivederla a carte scoperte.',
    private: 'Il file resta su questo dispositivo.',
    open: 'Apri una partita salvata',
    reopen: 'Torna all’ultima aperta',
    too_large: (mebibytes) => `File troppo grande: una partita salvata non supera ${mebibytes} MB.`,
    not_a_game: 'Questo file non è una partita salvata di FATTO!',
    newer: 'Questa partita viene da un FATTO! più recente. Aprila su un server aggiornato.',
    damaged: 'Questa partita salvata è danneggiata o incompleta. Fattene mandare un’altra copia.',
    unreadable: 'Il file non si legge. Sceglilo di nuovo.',
  },

  recap: {
    won: (name) => `Vince ${name}`,
    lost: (name) => `${name} perde la manche`,
    length: (steps, fattos) =>
      `${steps} mosse, ${fattos} FATTO! ${fattos === 1 ? 'pescato' : 'pescati'}`,
    start: 'Rivedila a carte scoperte',
    title: 'Chi ha nascosto cosa, e dove',
    untouched: (name) => `${name} non ha mai pescato un FATTO!`,
    draws: (name) => `${name} pesca un FATTO!`,
    byChance: (name) => `${name} pesca un FATTO! per pura sfiga`,
    hiddenBy: (name, hider) => `${name} pesca il FATTO! nascosto da ${hider}`,
    own: (name) => `${name} ripesca il FATTO! che aveva nascosto`,
    onlyCard: 'Era l’unica carta rimasta.',
    onlyFattos: 'Nel mazzo restavano solo FATTO!',
    peeked: 'L’aveva visto con PREVISIONE.',
    odds: (fattos, among) =>
      `Su ${among} carte rimaste, ${fattos === 1 ? 'una era un' : `${fattos} erano`} FATTO!`,
    drawnFor: 'Il gioco ha pescato al suo posto.',
    stopped: (name) => `${name} stoppa la sua CARTINA.`,
    stoppedAgain: (name) => `${name} stoppa anche la successiva.`,
    unusedCartina: 'Aveva ancora una CARTINA in mano.',
    noCartinaLeft: 'CARTINE finite: fuori',
    outcome: {
      cartina: 'Si salva con una CARTINA',
      challenge: 'Sfida superata',
      failed: 'Sfida fallita: fuori',
      out: 'Niente CARTINA: fuori',
    },
    hides: (place) => `Lo nasconde ${place}.`,
    hiddenFor: (place) => `Il gioco lo nasconde al suo posto, ${place}.`,
    backAlone: 'Torna nel mazzo, dove è l’unica carta.',
    drawnBy: (name) => `Lo pescherà ${name}.`,
    backfires: 'Sarà un boomerang.',
    shuffledBy: (name) => `${name} mescolerà il mazzo.`,
    stays: 'Non lo pescherà nessuno.',
  },

  replay: {
    dealt: 'Carte date, si parte.',
    slider: 'Mossa',
    position: (step, steps) => `Mossa ${step} di ${steps}`,
    previous: 'Mossa precedente',
    next: 'Mossa successiva',
    previousFatto: 'FATTO! precedente',
    nextFatto: 'FATTO! successivo',
    deck: (count) => `Mazzo, dalla cima: ${cards(count)}`,
    hiddenBy: (name) => `FATTO! nascosto da ${name}`,
    hands: 'Mani',
    turn: (owed) => (owed > 1 ? `${owed} turni` : 'Di turno'),
    winner: 'Vince',
    out: 'Fuori',
    noCards: 'Nessuna carta',
    discards: (count) => `Scarti, dall’ultimo: ${cards(count)}`,
    chosenFor: (name) => `Il gioco ha scelto al posto di ${name}.`,
  },

  stakes: {
    winning: {
      chance: 'Probabilità di vincere',
      cost: (cost, margin) =>
        `Costo: circa ${points(cost)} di probabilità di vincere (± ${margin}).`,
    },
    losing: {
      chance: 'Rischio di perdere',
      cost: (cost, margin) =>
        `Il rischio di perdere è salito di circa ${points(cost)} (± ${margin}).`,
    },
  },

  chances: {
    slider: 'Momento della partita',
    deal: 'Inizio',
    end: 'Fine',
    estimates: (margin) =>
      `Sono stime: da ogni momento i bot hanno rigiocato la partita molte volte. Possono sbagliare di circa ${points(margin)}, e le persone non giocano come i bot.`,
    missing:
      'Per questa partita non ci sono stime, perché è stata giocata con regole precedenti o è durata troppo. Le mosse ci sono tutte.',
    turningPoints: 'Le svolte',
    safeDraw: (draw) => `${draw}: niente FATTO!`,
    noTurningPoints: 'Niente colpi di scena, stavolta.',
    swing: (name, before, after) => `${name}: ${before}% prima, ${after}% dopo`,
  },

  choices: {
    title: 'Gli errori più costosi',
    intro:
      'Giudica il bot difficile, sapendo solo ciò che sapeva chi giocava. La fortuna non conta.',
    mistake: 'Errore',
    tooClose: 'Quasi alla pari',
    made: 'Ha scelto di',
    better: 'Il bot difficile direbbe di',
    noise: 'La differenza rientra nel margine delle stime, quindi non è un errore.',
    retry: 'Riprova da qui',
    retryHint:
      'Stessi bot, stesse mani. Le carte che nessuno aveva visto si rimescolano, e non fa punteggio.',
    clean: (weighed) => `Su ${choiceCount(weighed)}, niente da ridire.`,
    none: 'Nessuna scelta sua da giudicare.',
    coming: (name, made, better) =>
      `${name} sta per ${made}. Il bot difficile direbbe di ${better}.`,
  },

  moves: {
    draw: 'pescare',
    play: (card) => `giocare ${card}`,
    playOn: (card, target) => `giocare ${card} su ${target}`,
    combo: (target, card) => `chiedere ${card} a ${target} con tre BIANCHE`,
    allow: 'lasciar correre',
    respond: (card) => `rispondere con ${card}`,
    give: (card) => `dare ${card}`,
    name: (card) => `chiedere ${card}`,
    aim: (target) => `colpire ${target}`,
    challenge: 'tentare una sfida',
    hide: (place) => `nascondere il FATTO! ${place}`,
  },
} satisfies typeof en;
