import type en from '../en/progress';

const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

export default {
  opponents: 'Avversari',
  next: 'Da battere',
  play: 'Sfida',
  games: 'Partite',
  wins: 'Vinte',
  streak: 'Di fila',
  best: 'Record di fila',
  counts:
    'Una partita conta se al tavolo non ci sono altre persone, e vale contro ogni personaggio seduto. Non conta se la lasci mentre sei ancora in gioco, né se è una manche con più di due giocatori.',
  levels: 'Sfide sullo schermo',
  levelsHint: 'Il livello che hai raggiunto in ognuna, in partita e in «Quanto sei fatto?».',
  notYet: 'Mai superata',
  daily: (days, best) =>
    `«Quanto sei fatto?»: ${counted(days, 'giorno', 'giorni')}, miglior punteggio ${best}.`,
  file: {
    title: 'Portali con te',
    hint: 'I progressi restano in questo browser. Con un file li porti su un altro, dove si aggiungono a quelli che ci sono.',
    export: 'Esporta',
    import: 'Importa',
    added: (games, levels, days) =>
      `Importati: ${counted(games, 'partita', 'partite')}, ${counted(levels, 'livello migliore', 'livelli migliori')}, ${counted(days, 'giro del giorno', 'giri del giorno')}.`,
    nothingNew: 'Quello che c’è nel file c’era già.',
    unchanged: 'I tuoi progressi sono rimasti com’erano.',
    notStored:
      'Questo browser non riesce a salvarli: durano finché non chiudi la pagina. Tieni il file.',
    problems: {
      too_large: 'Questo file è troppo grande per contenere progressi di FATTO!',
      not_progress: 'In questo file non ci sono progressi di FATTO!',
      newer: 'Questo file viene da un FATTO! più recente. Importalo dove il gioco è aggiornato.',
      damaged: 'Questo file è rovinato o incompleto. Esportalo di nuovo.',
      unreadable: 'Non riesco a leggere il file. Sceglilo di nuovo.',
    },
    outdated:
      'Questi progressi vengono da una versione più recente del gioco. Ricarica la pagina per aggiornarlo.',
  },
} satisfies typeof en;
