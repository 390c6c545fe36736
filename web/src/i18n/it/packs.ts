import { MAX_CHALLENGE_CHARS, MAX_PACK_CHALLENGES, MAX_PACK_KIB } from '../../limits';
import type en from '../en/packs';

export default {
  title: 'Le tue sfide',
  paste: 'Scrivile o incollale, una per riga',
  sample: 'Nomina cinque formaggi sottovoce\n3+ Mima uno sport finché non lo indovinano',
  pasted: 'La mia lista',
  preview: 'Anteprima',
  upload: 'Carica un file',
  format:
    'Va bene anche una lista presa dalle note, da una chat o da un foglio di calcolo. Inizia la riga con 3+ se servono tre persone. Col modello aggiungi tempi, segreti, risposte e varianti.',
  limits: `Al massimo ${MAX_PACK_CHALLENGES} sfide, ${MAX_CHALLENGE_CHARS} caratteri l’una e ${MAX_PACK_KIB} KiB.`,
  kept: 'Salvate in questo browser',
  offered: 'Da questo server',
  summary: (name, count) => `${name && `${name}: `}${count} ${count === 1 ? 'sfida' : 'sfide'}`,
  addToOurs: 'Aggiungi al mazzo',
  playAlone: 'Gioca solo con queste',
  remove: (name) => `Togli ${name || 'queste sfide'} dal mazzo`,
  forget: (name) => `Dimentica ${name}`,
  unplayed:
    'Queste le giudicano gli amici: escono solo con altre persone, in chiamata o nella stessa stanza, e con le sfide al tavolo attive.',
  atLine: (line, text) => `Riga ${line}: ${text}`,
  leftOut: (fault) => `Scartata. ${fault}`,
  size: (kib) => `${kib} KiB sono troppi.`,
  column: (number) => `Colonna ${number}`,
  otherColumn: 'Prendile da un’altra colonna',
  howRead: 'Com’è stata letta',
  moreNotes: (count) => (count === 1 ? 'un’altra nota' : `altre ${count} note`),
  keepFirst: (count) => `Tieni le prime ${count}`,
  keepStart: 'Tieni la prima parte',
  nextPart: 'Le prossime',
  firstPart: 'Le prime',
  skipFaulty: 'Scarta quelle sbagliate',
  asTyped: 'Prendi ogni riga così com’è',
  replaces: 'Prendono il posto di quelle già nel mazzo, aggiunte da un altro browser.',
  spare: (count) =>
    `Le tue liste arrivano a ${MAX_PACK_CHALLENGES} sfide in tutto: di queste ne ${count === 1 ? 'resterebbe fuori una' : `resterebbero fuori ${count}`}.`,
  export: 'Esporta',
  getTemplate: 'Scarica il modello',
  template: {
    name: 'fatto-modello',
    challenges: [
      { text: 'Nomina cinque formaggi sottovoce', seconds: 15, min_players: 2 },
      {
        title: 'Interrogazione',
        text: 'Di’ il capoluogo di questa regione: {a}',
        seconds: 10,
        min_players: 2,
        pass: 'La prima risposta è quella giusta',
        answer: '{b}',
        variants: ['Umbria|Perugia', 'Liguria|Genova', 'Puglia|Bari'],
        veiled: true,
        demands: ['speech'],
      },
      {
        title: 'Al lavoro',
        text: 'Mima il tuo mestiere segreto davanti a {1}',
        seconds: 30,
        min_players: 3,
        pass: 'Vai avanti senza dire una parola',
        secret: '{a}',
        partners: 1,
        variants: ['dentista', 'vigile', 'pizzaiolo'],
        needs: 'video',
        physical: true,
        partner_demands: ['sight'],
      },
    ],
  },
  details: {
    pass: (text) => `Superata se: ${text}`,
    secret: (text) => `Segreto: ${text}`,
    answer: (text) => `Risposta: ${text}`,
    variants: (all) => `${all.length} varianti: ${all.join('; ')}`,
    veiled: 'Coperta finché non parte il tempo',
    partners: (count) => (count === 1 ? 'Con un complice' : `Con ${count} complici`),
    needs: { voice: 'Anche in chiamata', video: 'In video o dal vivo', room: 'Solo dal vivo' },
    physical: 'Sfida fisica',
    demands: (list) => `Richiede: ${list}`,
    partnerDemands: (list) => `Richiede ai complici: ${list}`,
  },
  csv: {
    separator: ';',
    columns: {
      text: 'sfida',
      seconds: 'secondi',
      min_players: 'giocatori',
      title: 'titolo',
      pass: 'superata se',
      secret: 'segreto',
      answer: 'risposta',
      variants: 'varianti',
      veiled: 'coperta',
      partners: 'complici',
      needs: 'dove',
      physical: 'fisica',
      demands: 'richiede',
      partner_demands: 'richiede ai complici',
    },
    yes: 'sì',
    needs: { voice: 'voce', video: 'video', room: 'stanza' },
    demands: { speech: 'parola', hearing: 'udito', sight: 'vista', physical: 'movimento' },
  },
  errors: {
    too_large: ({ max_kib }) =>
      `Il file supera i ${max_kib} KiB. Se è un foglio di calcolo, salvalo come CSV.`,
    spreadsheet: () =>
      'È il formato di un foglio di calcolo o di un programma di scrittura. Salvalo come CSV o testo semplice.',
    not_text: () => 'Non è un file di testo. Salvalo come CSV o testo semplice.',
    encoding: () =>
      'alcuni caratteri sono rovinati o in un’altra codifica. Salva il file in UTF-8.',
    empty: () => 'Non contiene nessuna sfida.',
    too_many: (list) =>
      `${'count' in list ? `Questa lista ha ${list.count} sfide. ` : ''}Ce ne stanno al massimo ${list.max}.`,
    too_long: ({ length, max }) => `il testo ha ${length} caratteri, e il limite è ${max}.`,
    no_text: () => 'la sfida non ha un testo.',
    control_character: () => 'il testo contiene un carattere di controllo invisibile. Riscrivilo.',
    bad_seconds: ({ value, min, max }) =>
      `«${value}» non è un tempo. Scrivi i secondi interi, da ${min} a ${max}.`,
    bad_players: ({ value, min, max }) =>
      `«${value}» non è un numero di giocatori. Scrivine uno da ${min} a ${max}.`,
    players_disagree: ({ mark, column }) =>
      `il testo inizia con ${mark}+ ma la colonna dei giocatori dice ${column}. Tienine uno solo.`,
    duplicate_column: ({ name }) =>
      `la colonna «${name}» ne ripete un’altra. Toglila o cambiale nome.`,
    no_text_column: () => 'l’intestazione non ha una colonna chiamata testo, sfida o text.',
    no_header: () =>
      'sembra la riga di una tabella, ma sopra manca l’intestazione. Aggiungine una come testo,secondi,giocatori.',
    extra_cell: ({ value }) =>
      `«${value}» non sta sotto nessuna colonna. Metti tra virgolette un testo che contiene il separatore.`,
    other_separator: () =>
      'questa riga non usa il separatore dell’intestazione. Usa sempre lo stesso.',
    unclosed_quote: () => 'le virgolette aprono una cella e non si chiudono.',
    bad_partners: ({ value, max }) =>
      `«${value}» non è un numero di complici. Scrivine uno da 0 a ${max}.`,
    variant_count: ({ count, max }) =>
      `le varianti vanno da 2 a ${max}, e qui ne trovo ${count}. Separale con il punto e virgola.`,
    no_slot: () => 'ci sono le varianti, ma non si sa dove vanno. Segna il posto con {a}.',
    variant_parts: ({ value, parts }) =>
      parts === 1
        ? `la variante «${value}» va scritta tutta intera, senza |: nella carta c’è solo {a}.`
        : `la variante «${value}» deve avere ${parts} parti, separate da |.`,
    which_column: () => 'In quale colonna sono le sfide?',
    headless_table: () =>
      'Sembra una tabella senza intestazione. In quale colonna sono le sfide? Per tenere anche i tempi, aggiungi in cima una riga come testo,secondi.',
    no_such_column: ({ name }) => `La colonna «${name}» non c’è.`,
    bad_json: () => 'il JSON ha un errore. Controlla virgole, virgolette e parentesi.',
  },
  notes: {
    skipped_title: ({ text }) => `saltato «${text}», sopra l’intestazione.`,
    repeated_header: () => 'saltata una ripetizione dell’intestazione.',
    skipped_totals: () => 'saltata una riga di totali.',
    ignored_column: ({ name }) => `ignorata la colonna «${name}».`,
    skipped_heading: ({ text }) => `saltato il titolo «${text}».`,
    skipped_line: ({ text }) => `saltato «${text}», che non fa parte dell’elenco.`,
    ignored_value: ({ name, value }) =>
      `ignorato «${value}», che non va bene per la colonna «${name}».`,
    removed_marks: () => 'da qui in giù, tolti pallini, numeri, formattazione o nomi della chat.',
    joined_line: ({ text }) => `unito «${text}» alla riga sopra.`,
    chose_column: ({ name }) => `sfide prese dalla colonna «${name}».`,
    read_as_minutes: ({ value, seconds }) =>
      `«${value}» vale ${seconds} secondi, e così il resto della colonna.`,
    kept_part: ({ from, to, count }) => `Sfide da ${from} a ${to}, su ${count}.`,
    read_start: ({ kib }) => `Letti solo i primi ${kib} KiB.`,
    more_notes: ({ count }) => `E altre ${count}.`,
  },
} satisfies typeof en;
