import type en from '../en/cards';

export default {
  fatto: {
    name: 'FATTO!',
    line: 'Salvati, o sei fuori',
    detail:
      'Chi lo pesca è fuori, a meno che non si salvi con una CARTINA o con una sfida. Se ti salvi, lo nascondi di nuovo nel mazzo, nel punto che ti pare.',
  },
  cartina: {
    name: 'CARTINA',
    line: 'Ti salva da un FATTO!',
    detail:
      'Tienila da parte per quando peschi un FATTO!: in altri momenti non si gioca. Ti salva, e il FATTO! lo nascondi tu nel mazzo, nel punto che ti pare.',
  },
  stop: {
    name: 'STOP',
    line: 'Blocca la carta appena giocata',
    detail:
      'Giocalo subito dopo la carta di qualcun altro, anche fuori dal tuo turno: quella carta va a vuoto. Anche uno STOP si può stoppare. Un FATTO! o una sfida, invece, no.',
  },
  specchio: {
    name: 'SPECCHIO',
    line: 'Rimanda l’attacco al mittente',
    detail:
      'Vale solo se la carta è contro di te. GRAZIE, AIUTO, BIANCA e BASTARDA si ritorcono contro chi le ha giocate. Uno STOP o uno SPECCHIO sulla tua carta va a vuoto, e così un PASSA che ti lascerebbe il turno.',
  },
  previsione: {
    name: 'PREVISIONE',
    line: 'Sbircia le prime 3 carte',
    detail:
      'Guarda le tre carte in cima al mazzo. Le vedi solo tu e restano nello stesso ordine. Poi tocca ancora a te.',
  },
  impasta: {
    name: 'IMPASTA',
    line: 'Mescola il mazzo',
    detail:
      'Mescola il mazzo: chi sapeva qualcosa non sa più niente. Poi tocca ancora a te, e devi comunque pescare.',
  },
  passa: {
    name: 'PASSA',
    line: 'Chiudi un turno senza pescare',
    detail: 'Chiudi il turno senza pescare. Se ne hai due da fare, te ne toglie uno solo.',
  },
  bastarda: {
    name: 'BASTARDA',
    line: 'Non peschi. Il prossimo fa 2 turni',
    detail:
      'Chiudi senza pescare tutti i turni che ti restano. Chi viene dopo di te ne deve fare due di fila.',
  },
  grazie: {
    name: 'GRAZIE',
    line: 'Ruba una carta a caso',
    detail:
      'Scegli un avversario e sfilagli una carta a caso. Quale sia lo sapete solo voi due. Poi tocca ancora a te.',
  },
  aiuto: {
    name: 'AIUTO',
    line: 'Gioca una carta altrui, a caso',
    detail:
      'Scegli un avversario e scopri una sua carta a caso: devi giocarla subito come se fosse tua. Se non si può, come con CARTINA, STOP e SPECCHIO, finisce negli scarti e basta.',
  },
  bianca: {
    name: 'BIANCA',
    line: '1: un regalo. 3: chiedi la carta che vuoi',
    detail:
      'Con una, l’avversario che scegli ti regala una carta, e decide lui quale. Con tre insieme la carta la nomini tu: se ce l’ha è tua, altrimenti resti a mani vuote.',
  },
} satisfies typeof en;
