import type en from '../en/passing';

export default {
  iAm: (name) => `Sono ${name}`,
  passTo: (name) => `Dallo a ${name}`,
  cover: 'Copri le carte',
  coverFirst: 'Copri le carte, poi passa il telefono.',
  look: 'Guarda le tue carte',
  someoneElse: (name) => `Non sei ${name}? Guarda le tue carte`,
  whoAreYou: 'Chi ha il telefono?',
  botPlays: (names) => `Per ${names} gioca un bot. Guarda le tue carte per tornare in gioco.`,
  wanted: {
    turn: (name) => `${name}, prendi il telefono: tocca a te.`,
    give: (name, to) => `${name}, scegli una carta da dare a ${to}.`,
    name: (name) => `${name}, di’ che carta vuoi.`,
    aim: (name) => `${name}, scegli chi colpire.`,
    rescue: (name) => `${name}, trova il modo di salvarti.`,
    hide: (name) => `${name}, nascondi il FATTO! senza farti vedere.`,
  },
  question: (what) => `${what}. Qualcuno risponde?`,
  tapYourName: 'Per rispondere, tocca il tuo nome',
  nobody: 'Nessuno',
  news: {
    drew: (card) => `Hai pescato ${card}`,
    stolen: {
      gained: (card, from) => `Hai rubato ${card} a ${from}`,
      lost: (card, to) => `${to} ti ha rubato ${card}`,
    },
    given: {
      gained: (card, from) => `${from} ti ha dato ${card}`,
      lost: (card, to) => `Hai dato ${card} a ${to}`,
    },
  },
  challenge: {
    onScreen: (player) => `Il telefono resta a ${player}. Gli altri possono guardare.`,
    toPlayer: (player) => `Questa carta ha un segreto: può vederlo solo ${player}.`,
    toJudge: (player) => `Il telefono passa alla giuria. ${player}, non sbirciare!`,
    gotIt: 'Ho letto: copri',
    readAloud: (player) => `Leggi la carta a ${player}, ma non la risposta.`,
    hideAnswer: 'Copri la risposta',
    secretAgain: 'Rivedi il segreto',
    oneVerdict: 'Mettetevi d’accordo: un tocco vale per tutti i giudici su questo telefono.',
  },
} satisfies typeof en;
