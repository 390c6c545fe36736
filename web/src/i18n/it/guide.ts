import type en from '../en/guide';

export default {
  title: 'Come si gioca',
  contents: 'In questa pagina',
  ours: 'regola nostra',
  oursExplained: 'segna ciò che abbiamo deciso noi dove il regolamento tace. Il resto viene da lì.',
  basics: {
    title: 'In dieci secondi',
    play: 'Quando tocca a te, gioca le carte che vuoi. Anche nessuna.',
    draw: 'Poi pescane una: il tuo turno è finito.',
    fatto: 'Se è un FATTO!, o ti salvi o sei fuori.',
    win: 'Perde il più fatto. Vince chi resta in piedi in mezzo ai fattoni.',
    enough: 'Per cominciare basta questo. Il resto te lo dice il tavolo, strada facendo.',
  },
  rescue: {
    title: 'Hai pescato un FATTO!',
    short: 'FATTO!',
    cartina: {
      name: 'Giocati una CARTINA',
      text: 'Niente da dimostrare. Si parte con una a testa.',
    },
    challenge: {
      name: 'O tenta una sfida',
      text: 'Dai prova di lucidità. Se sbagli sei fuori, anche con una CARTINA in mano.',
    },
    rules: [
      'Te la cavi? Infila di nuovo il FATTO! nel mazzo: in cima, in fondo o in mezzo.',
      '*Nessuno vede dove, e con questo chiudi uno dei turni che ti spettano.',
      'Sei fuori? La tua mano e il FATTO! vanno negli scarti. Puoi ancora fare da testimone o da spalla nelle sfide.',
      '*Gli altri turni che ti restavano saltano: chi viene dopo ne fa uno solo.',
    ],
  },
  cards: {
    title: 'Le carte',
    short: 'Carte',
    copies: (count) => `${count} per scatola`,
    rulings: {
      fatto: [],
      cartina: ['*Si può stoppare. In quel caso scegli di nuovo: un’altra CARTINA, o una sfida.'],
      stop: [],
      specchio: [
        '*Un PASSA lo può specchiare solo chi viene dopo, e anche uno SPECCHIO si può specchiare.',
        '*Se specchi tre BIANCHE, la carta da chiedere la scegli tu.',
      ],
      previsione: [],
      impasta: ['*Cinque per scatola. Nel regolamento compare solo in un esempio.'],
      passa: [],
      bastarda: [
        '*Cinque per scatola. Colpisce chi viene dopo, e due di fila non si sommano. Nel regolamento compare solo in un esempio.',
      ],
      grazie: ['*Non si può scegliere chi ha la mano vuota, nemmeno con AIUTO e BIANCA.'],
      aiuto: [
        '*Usare la carta è obbligatorio, e gli altri possono rispondere. PASSA e BASTARDA valgono solo nel tuo turno; CARTINA, STOP e SPECCHIO mai.',
      ],
      bianca: [],
    },
  },
  answers: {
    title: 'Rispondere a una carta',
    short: 'Risposte',
    rules: [
      'Lo STOP lo può giocare chiunque. Lo SPECCHIO, solo chi è nel mirino.',
      '*Ogni carta aspetta le risposte per qualche secondo. Per lasciar correre basta non fare niente.',
      'Si può rispondere anche a una risposta. Le carte giocate restano negli scarti, annullate o no.',
    ],
    cancelled: 'Uno STOP: il PASSA va a vuoto.',
    restored: 'STOP sullo STOP: il PASSA torna a valere.',
    mirrored: 'Specchiata: chi voleva rubare ci rimette una carta.',
  },
  challenges: {
    title: 'Le sfide',
    short: 'Sfide',
    rules: [
      'Per una sfida 3+ bisogna essere ancora almeno in tre. Altrimenti te ne tocca un’altra.',
      '*Le sfide le abbiamo scritte tutte noi. Al tavolo votano gli altri; sullo schermo giudica il gioco.',
      '*Una volta a partita puoi cambiare una sfida al tavolo prima che parta, senza dire perché. La giuria può cambiare voto finché non hanno votato tutti.',
      '*Ogni sfida superata rende più dura la tua prossima, finché non diventa impossibile.',
    ],
  },
  out: {
    title: 'Dal divano',
    short: 'Divano',
    rules: [
      '*Se sei fuori resti in giuria, e fai i pronostici: chi esce ora e chi vince. Prima lo dici più vale, ma poi non si cambia. I conti si fanno alla fine.',
      '*I pronostici sono segreti, ma al momento del voto si sa chi tifa e chi gufa.',
      '*Una volta a partita puoi cambiare la sfida al tavolo di qualcun altro, prima che parta. Ci metti la faccia.',
      '*Chiunque guardi può provare la sfida sullo schermo di un’altra persona, per la gloria. Com’è andata lo scopri quando ha finito.',
    ],
  },
  setup: {
    title: 'Le carte di partenza',
    short: 'Partenza',
    rules: [
      'Si gioca da 2 a 9. Da 6 in su si uniscono due scatole.',
      'Una CARTINA a testa, più 7 carte se siete in due, 6 in tre o quattro, 5 in cinque.',
      '*Da sei in su, sempre 5.',
      'Nel mazzo vanno le CARTINE avanzate e tanti FATTO! quanti siete, meno uno.',
    ],
  },
  variants: {
    title: 'Modi di giocare',
    short: 'Varianti',
    rules: [
      'Standard: CARTINA o sfida, scegli tu.',
      'Solo sfide: le CARTINE restano nella scatola.',
      '*Solo CARTINE: niente sfide. Senza una CARTINA sei subito fuori.',
      '*Regole della casa, se il capotavola le vuole: la CARTINA non si può stoppare; le BASTARDE si sommano, e passi i turni che ti restano più due.',
      '*Partita veloce: un po’ di carte restano nella scatola e le sfide partono dal livello 2.',
      '*A manche: perde il più fatto. La manche finisce alla prima uscita: chi va fuori si prende una tacca, poi si ridanno le carte a tutti. Il mazzo è quello della partita veloce. Le sfide partono dal livello 1, e ogni sfida superata alza il livello per tutto il tavolo.',
      '*Nelle partite veloci e nelle manche si comincia a turno, a meno che non scelga il capotavola.',
    ],
  },
  phone: {
    title: 'Con un telefono solo',
    short: 'Un telefono',
    rules: [
      'Il telefono sta sul tavolo. Quando tocca a te lo prendi, tocchi il tuo nome, giochi e copri le carte prima di passarlo.',
      'Quando si gioca una carta, rimetti il telefono in mezzo. Chi vuole rispondere tocca il proprio nome: il tempo si ferma, e può ancora ripensarci. Si può bluffare.',
      'Se ti prendono una carta, scopri quale la prossima volta che guardi.',
      'In una sfida leggi il tuo segreto, se c’è. Poi il telefono va a un giudice, che dà il via e segna il verdetto per tutti.',
    ],
  },
} satisfies typeof en;
